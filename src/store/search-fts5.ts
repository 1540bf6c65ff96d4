import { sql, type QueryExecutorProvider as Executor, type RawBuilder } from 'kysely'

export async function create(db: Executor): Promise<void> {
  await sql`create virtual table library_search using fts5(title, body, tokenize = "ascii tokenchars '+#'")`.execute(db)
  await sql`create virtual table library_terms using fts5vocab(library_search, row)`.execute(db)
}

const PAGES_AT_ONCE = 50

/**
 * One step of merging the index into a single segment, which drops the words of deleted rows. True if more is left.
 * FTS5's `secure-delete` drops them too, but takes eight times as long as adding them did.
 */
export async function mergeSome(db: Executor, isFirst: boolean): Promise<boolean> {
  const changes = async () => (await sql<{ n: number }>`select total_changes() as n`.execute(db)).rows[0]?.n ?? 0
  const before = await changes()
  // A negative number starts a merge of every segment, and a positive one goes on with it.
  const pages = sql.lit(isFirst ? -PAGES_AT_ONCE : PAGES_AT_ONCE)
  await sql`insert into library_search (library_search, rank) values ('merge', ${pages})`.execute(db)
  return (await changes()) - before >= 2
}

export async function add(db: Executor, rows: { id: number; title: string; body: string }[]): Promise<void> {
  const values = rows.map(({ id, title, body }) => sql`(${id}, ${title}, ${body})`)
  await sql`insert into library_search (rowid, title, body) values ${sql.join(values)}`.execute(db)
}

export async function rarest(db: Executor, terms: string[], limit: number): Promise<string[]> {
  const { rows } = await sql<{ term: string }>`
    select term from library_terms where term in (${sql.join(terms)}) order by doc limit ${limit}`.execute(db)
  return rows.map(({ term }) => term)
}

export async function search(
  db: Executor,
  wanted: { term: string; isPrefix: boolean }[],
  filter: RawBuilder<unknown>,
  limit: number,
): Promise<{ id: number }[]> {
  const query = wanted.map(({ term, isPrefix }) => `"${term}"${isPrefix ? '*' : ''}`).join(' OR ')
  const { rows } = await sql<{ id: number }>`
    select rowid as id from library_search where library_search match ${query} and ${filter}
    order by bm25(library_search, 4, 1) limit ${limit}`.execute(db)
  return rows
}
