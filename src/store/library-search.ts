// The library's full-text index, the one thing that each database does in its own way. Terms arrive stemmed and split.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { sql, type QueryExecutorProvider as Executor } from 'kysely'
import { isPostgres, type Database } from './database.ts'
import * as fts5 from './search-fts5.ts'
import * as tsvector from './search-tsvector.ts'

export interface IndexedTerms {
  /** Separated by spaces. */
  title: string
  body: string
}

/** A search slows with each term, and the common ones barely change its order. */
const MOST_TERMS = 48

const indexOf = (db: Executor) => (isPostgres(db) ? tsvector : fts5)

export const createSearchIndex = (db: Executor): Promise<void> => indexOf(db).create(db)

export async function addToIndex(db: Executor, rows: (IndexedTerms & { id: number })[]): Promise<void> {
  if (rows.length > 0) await indexOf(db).add(db, rows)
}

export async function removeFromIndex(db: Executor, ids: number[]): Promise<void> {
  await sql`delete from library_search where rowid in (${sql.join(ids)})`.execute(db)
}

/** Takes the words of removed items out of SQLite's index, in steps short enough to hold up no request. */
export async function eraseRemoved(db: Database): Promise<void> {
  if (isPostgres(db)) return
  for (let step = 0; await db.transaction().execute((alone) => fts5.mergeSome(alone, step === 0)); step++)
    await nextTurn()
}

/** The ids of the items that have any of the terms, best first; of these pools only, if any are given. */
export async function searchIndex(db: Executor, terms: string[], limit: number, pools?: string[]): Promise<number[]> {
  const index = indexOf(db)
  const kept = terms.length > MOST_TERMS ? await index.rarest(db, terms, MOST_TERMS) : terms
  if (kept.length === 0) return []
  // Chinese is indexed in pairs, so a lone character is looked for at the start of one.
  const wanted = kept.map((term) => ({ term, isPrefix: /^\p{Script=Han}$/u.test(term) }))
  // The plus keeps SQLite from running the search once for each row of the pool.
  const inPools = pools ? sql`+rowid in (select id from library_items where pool in (${sql.join(pools)}))` : sql`true`
  return (await index.search(db, wanted, inPools, limit)).map(({ id }) => id)
}
