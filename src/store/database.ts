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
