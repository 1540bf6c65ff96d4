import { sql, type QueryExecutorProvider as Executor, type RawBuilder } from 'kysely'

export async function create(db: Executor): Promise<void> {
  await sql`create virtual table library_search using fts5(title, body, tokenize = "ascii tokenchars '+#'")`.execute(db)
  await sql`create virtual table library_terms using fts5vocab(library_search, row)`.execute(db)
  // Without this, a deleted row's words stay in the index until its segments are next merged.
  await sql`insert into library_search (library_search, rank) values ('secure-delete', 1)`.execute(db)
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
