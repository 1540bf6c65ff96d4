// The tables as the migrations make them, for code that must handle every table, also one that is added later.
import { sql } from 'kysely'
import type { Database } from './database.ts'
import { Home } from './home.ts'
import { openSqlite } from './sqlite.ts'
import type { Tables } from './tables.ts'

export interface Column {
  name: string
  type: 'text' | 'integer' | 'real'
  isNullable: boolean
  /** The table whose primary key it holds. */
  parent: string | null
}

export interface TableShape {
  name: keyof Tables
  columns: Column[]
  primaryKey: string[]
  /** The database numbers the rows, so a row's key means nothing in another database. */
  isNumbered: boolean
  /** Each set of columns that no two rows share, the primary key first. */
  keys: string[][]
}

async function shapeOf(db: Database, name: keyof Tables): Promise<TableShape> {
  const columns = await sql<{
    name: string
    type: Column['type']
    required: number
    pk: number
    parent: string | null
  }>`
    select name, lower(type) as type, "notnull" as required, pk, "table" as parent from pragma_table_info(${name})
    left join pragma_foreign_key_list(${name}) on "from" = name order by cid`.execute(db)
  const uniques = await sql<{ names: string }>`
    select group_concat(part.name) as names from pragma_index_list(${name}) as list, pragma_index_info(list.name) as part
    where "unique" and origin != 'pk' and not partial group by list.name`.execute(db)
  const key = columns.rows.filter(({ pk }) => pk > 0).toSorted((a, b) => a.pk - b.pk)
  if (key.length === 0) throw new Error(`${name} needs a primary key.`)
  const primaryKey = key.map((column) => column.name)
  return {
    name,
    columns: columns.rows.map(({ required, pk, ...column }) => ({ ...column, isNullable: !required && !pk })),
    primaryKey,
    isNumbered: key.length === 1 && key[0]?.type === 'integer',
    keys: [primaryKey, ...uniques.rows.map(({ names }) => names.split(','))],
  }
}

function parentsFirst(shapes: TableShape[]): TableShape[] {
  const ordered = new Set<TableShape>()
  const add = (shape: TableShape): void => {
    for (const parent of shapes.filter(({ name }) => shape.columns.some((column) => column.parent === name))) {
      if (parent === shape || parent.isNumbered) throw new Error(`${shape.name} needs a parent whose ids can move.`)
      add(parent)
    }
    ordered.add(shape)
  }
  shapes.forEach(add)
  return [...ordered]
}

/** Parents first, and without the search index. They are read from an empty SQLite, and are the same in PostgreSQL. */
export async function tableShapes(): Promise<TableShape[]> {
  const db = await openSqlite(new Home('', true))
  try {
    const { rows } = await sql<{ name: keyof Tables }>`
      select name from pragma_table_list
      where type = 'table' and name not glob 'sqlite_*' and name not glob 'kysely_*' order by name`.execute(db)
    return parentsFirst(await Promise.all(rows.map(({ name }) => shapeOf(db, name))))
  } finally {
    await db.destroy()
  }
}
