import { PostgresAdapter, sql, type Kysely, type QueryExecutorProvider } from 'kysely'
import type { Tables } from './tables.ts'

/** SQLite or PostgreSQL. Migrations and queries are written once, and must run on both. */
export type Database = Kysely<Tables>

export const isPostgres = (db: QueryExecutorProvider): boolean => db.getExecutor().adapter instanceof PostgresAdapter

/**
 * `secure_delete` zeroes deleted rows in SQLite's database; this removes their copies from the write-ahead log.
 * PostgreSQL has no such thing: its own vacuum frees the space.
 */
export async function eraseDeleted(db: Database): Promise<void> {
  if (!isPostgres(db)) await sql`pragma wal_checkpoint(truncate)`.execute(db)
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
