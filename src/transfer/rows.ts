// Reading and writing the rows of any table, by its shape.
import { sql, type Kysely } from 'kysely'
import type { Column, TableShape } from '../store/schema.ts'

export type Row = Record<string, string | number | null>
export type AnyTables = Kysely<Record<string, Row>>

/** Few, since a row may hold a 50-page résumé. */
export const ROWS_AT_ONCE = 50

/** Those that mean the same in another database. */
export const movingColumns = ({ columns, isNumbered, primaryKey }: TableShape): Column[] =>
  columns.filter(({ name }) => !(isNumbered && primaryKey.includes(name)))

const numberTypes = { integer: 'bigint', real: 'double precision' }

const tuple = (parts: unknown[]) => sql`(${sql.join(parts)})`
const names = (columns: string[]) => tuple(columns.map((name) => sql.ref(name)))

export const matching = (key: string[], row: Row) =>
  sql<boolean>`${names(key)} = ${tuple(key.map((name) => row[name]))}`

export async function* rowsOf(db: AnyTables, { name, primaryKey }: TableShape): AsyncGenerator<Row> {
  const ordered = primaryKey.reduce((query, column) => query.orderBy(column), db.selectFrom<string>(name).selectAll())
  const first = ordered.limit(ROWS_AT_ONCE)
  for (let page = first; ;) {
    const rows = await page.execute()
    yield* rows
    const last = rows[ROWS_AT_ONCE - 1]
    if (!last) return
    page = first.where(sql<boolean>`${names(primaryKey)} > ${tuple(primaryKey.map((column) => last[column]))}`)
  }
}

/** Gives the primary keys of the rows that clashed with none. */
export function insertNew(db: AnyTables, { name, primaryKey }: TableShape, rows: Row[]): Promise<Row[]> {
  return db
    .insertInto<string>(name)
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning(primaryKey)
    .execute()
}

export async function lastNumber(db: AnyTables, { name, primaryKey }: TableShape): Promise<number> {
  const { rows } = await sql<{ last: number | null }>`
    select max(${sql.join(primaryKey.map((key) => sql.ref(key)))}) as last from ${sql.table(name)}`.execute(db)
  return rows[0]?.last ?? 0
}

/** The same for a numbered table, where a row is known by all that it holds. Only rows up to `last` are compared. */
export async function insertUnseen(db: AnyTables, shape: TableShape, rows: Row[], last: number): Promise<Row[]> {
  const columns = movingColumns(shape)
  const [table, number] = [sql.table(shape.name), sql.ref(shape.primaryKey.join())]
  // Both databases call these `column1` and so on. The first keeps the rows in order.
  const values = rows.map((row, index) => tuple([sql.lit(index), ...columns.map(({ name }) => row[name] ?? null)]))
  const given = ({ type }: Column, index: number) =>
    type === 'text'
      ? sql.ref(`column${index + 2}`)
      : sql`cast(${sql.ref(`column${index + 2}`)} as ${sql.raw(numberTypes[type])})`
  const isSame = columns.map(
    (column, index) =>
      sql`${sql.ref(column.name)} ${column.isNullable ? sql`is not distinct from` : sql`=`} ${given(column, index)}`,
  )
  // For `not exists`, PostgreSQL may read the whole table for each batch. This form makes it look each row up.
  const inserted = await sql<Row>`
    insert into ${table} ${names(columns.map(({ name }) => name))}
    select ${sql.join(columns.map(given))} from (values ${sql.join(values)}) as given
    where (select 1 from ${table} where +${number} <= ${last} and ${sql.join(isSame, sql` and `)} limit 1) is null
    order by column1 on conflict do nothing returning ${number}`.execute(db)
  return inserted.rows
}
