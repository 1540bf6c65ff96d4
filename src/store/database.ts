import { PostgresAdapter, sql, type Kysely, type QueryExecutorProvider } from 'kysely'
import type { Tables } from './tables.ts'

/** SQLite or PostgreSQL. Migrations and queries are written once, and must run on both. */
export type Database = Kysely<Tables>

export const isPostgres = (db: QueryExecutorProvider): boolean => db.getExecutor().adapter instanceof PostgresAdapter

/** Writing a larger database anew would hold up every request for over half a second. */
const LARGEST_REWRITTEN_BYTES = 50e6

/**
 * `secure_delete` zeroes deleted rows in SQLite's database, but not their copies in the write-ahead log, nor the odd
 * scrap left where a row stood before it was moved. PostgreSQL has no such thing: its own vacuum frees the space.
 */
export async function eraseDeleted(db: Database): Promise<void> {
  if (isPostgres(db)) return
  const { rows } = await sql<{ bytes: number }>`
    select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db)
  if (rows.every(({ bytes }) => bytes <= LARGEST_REWRITTEN_BYTES)) await sql`vacuum`.execute(db)
  await sql`pragma wal_checkpoint(truncate)`.execute(db)
}

/**
 * For a write that may be lost to a power cut, though not to a crash. The next ordinary write takes it to the disk.
 * SQLite's wait for the disk holds up every request; PostgreSQL's holds up none.
 */
export function withoutWaitingForDisk(db: Database, write: (db: Database) => Promise<unknown>): Promise<unknown> {
  if (isPostgres(db)) return write(db)
  return db.connection().execute(async (alone) => {
    await sql`pragma synchronous = normal`.execute(alone)
    return write(alone).finally(() => sql`pragma synchronous = full`.execute(alone))
  })
}
