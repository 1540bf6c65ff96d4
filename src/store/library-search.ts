// The library's full-text index: all that is particular to SQLite's FTS5. Terms arrive stemmed and split.
import { sql, type QueryExecutorProvider as Executor } from 'kysely'

export interface IndexedTerms {
  /** Separated by spaces. */
  title: string
  body: string
}

/** A search slows with each term, and the common ones barely change its order. */
const MOST_TERMS = 48

export async function createSearchIndex(db: Executor): Promise<void> {
  await sql`create virtual table library_search using fts5(title, body, tokenize = "ascii tokenchars '+#'")`.execute(db)
  await sql`create virtual table library_terms using fts5vocab(library_search, row)`.execute(db)
  // Without this, a deleted row's words stay in the index until its segments are next merged.
  await sql`insert into library_search (library_search, rank) values ('secure-delete', 1)`.execute(db)
}

export async function addToIndex(db: Executor, rows: (IndexedTerms & { id: number })[]): Promise<void> {
  if (rows.length === 0) return
  const values = rows.map(({ id, title, body }) => sql`(${id}, ${title}, ${body})`)
  await sql`insert into library_search (rowid, title, body) values ${sql.join(values)}`.execute(db)
}

export async function removeFromIndex(db: Executor, ids: number[]): Promise<void> {
  await sql`delete from library_search where rowid in (${sql.join(ids)})`.execute(db)
}

async function rarest(db: Executor, terms: string[]): Promise<string[]> {
  if (terms.length <= MOST_TERMS) return terms
  const { rows } = await sql<{ term: string }>`
    select term from library_terms where term in (${sql.join(terms)}) order by doc limit ${MOST_TERMS}`.execute(db)
  return rows.map(({ term }) => term)
}

/** Chinese is indexed in pairs, so a lone character is looked for at the start of one. */
const phraseOf = (term: string): string => (/^\p{Script=Han}$/u.test(term) ? `"${term}"*` : `"${term}"`)

/** The ids of the items that have any of the terms, best first; of these pools only, if any are given. */
export async function searchIndex(db: Executor, terms: string[], limit: number, pools?: string[]): Promise<number[]> {
  const query = (await rarest(db, terms)).map(phraseOf).join(' OR ')
  if (query === '') return []
  // The plus keeps SQLite from running the search once for each row of the pool.
  const inPools = pools ? sql`and +rowid in (select id from library_items where pool in (${sql.join(pools)}))` : sql``
  const { rows } = await sql<{ id: number }>`
    select rowid as id from library_search where library_search match ${query} ${inPools}
    order by bm25(library_search, 4, 1) limit ${limit}`.execute(db)
  return rows.map(({ id }) => id)
}
