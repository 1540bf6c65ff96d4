// Vectors and queries are written as literals, since PostgreSQL's own parser would split `c++` and depends on the locale.
import { sql } from 'kysely'
import type * as fts5 from './search-fts5.ts'

/** A lexeme must be under 2 kB, and a vector under 1 MB. */
const LONGEST_TERM = 100
const MOST_TERMS_OF_AN_ITEM = 10_000
/** Repeats beyond these add next to nothing to the rank. */
const MOST_REPEATS = 8

const lexeme = (term: string): string => `'${term.slice(0, LONGEST_TERM).replace(/['\\]/g, '$&$&')}'`

function vectorOf(title: string, body: string): string {
  const weighted = (terms: string, weight: string) => terms.match(/\S+/g)?.map((term) => ({ term, weight })) ?? []
  const byTerm = [...Map.groupBy([...weighted(title, 'A'), ...weighted(body, 'D')], ({ term }) => term)]
  const entries = byTerm.slice(0, MOST_TERMS_OF_AN_ITEM).map(([term, repeats]) => {
    const positions = repeats.slice(0, MOST_REPEATS).map(({ weight }, index) => `${index + 1}${weight}`)
    return `${lexeme(term)}:${positions.join(',')}`
  })
  return entries.join(' ')
}

export const create: typeof fts5.create = async (db) => {
  await sql`create table library_search (rowid bigint primary key, terms tsvector not null)`.execute(db)
  // With a pending list, each term of a search would read through all that was added since the last vacuum.
  await sql`create index library_terms on library_search using gin (terms) with (fastupdate = off)`.execute(db)
}

export const add: typeof fts5.add = async (db, rows) => {
  const values = rows.map(({ id, title, body }) => sql`(${id}, ${vectorOf(title, body)}::tsvector)`)
  await sql`insert into library_search (rowid, terms) values ${sql.join(values)}`.execute(db)
}

export const rarest: typeof fts5.rarest = async (db, terms, limit) => {
  const { rows } = await sql<{ term: string }>`
    select term from unnest(${terms}::text[], ${terms.map(lexeme)}::tsquery[]) as wanted (term, query)
    join library_search on terms @@ query group by term order by count(*), term limit ${limit}`.execute(db)
  return rows.map(({ term }) => term)
}

/** `ts_rank` knows a term's repeats, its place in a title and the item's length. Its rarity is added as BM25 has it. */
export const search: typeof fts5.search = async (db, wanted, filter, limit) => {
  const queries = wanted.map(({ term, isPrefix }) => lexeme(term) + (isPrefix ? ':*' : ''))
  const { rows } = await sql<{ id: number }>`
    select rowid as id from unnest(${queries}::tsquery[]) as query, lateral (
      select rowid, ts_rank('{0.6, 0, 0, 1}', terms, query, 1) as rank, count(*) over ()::float as holders
      from library_search where terms @@ query
    ) as hits
    where ${filter} group by rowid
    order by sum(rank * ln(((select count(*) from library_items) + 1) / (holders + 0.5))) desc, rowid
    limit ${limit}`.execute(db)
  return rows
}
