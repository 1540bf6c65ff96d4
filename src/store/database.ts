import { PostgresAdapter, sql, type Kysely, type QueryExecutorProvider } from 'kysely'
import type { Scraps } from './scraps.ts'
import type { Tables } from './tables.ts'

/** SQLite or PostgreSQL. Migrations and queries are written once, and must run on both. */
export type Database = Kysely<Tables>

export const isPostgres = (db: QueryExecutorProvider): boolean => db.getExecutor().adapter instanceof PostgresAdapter

/** Of each SQLite database that is a file. */
export const scrapsOf = new WeakMap<Database, Scraps>()

/**
 * Takes what is left of deleted rows out of SQLite's files. It reads the whole database, so call it once, after the
 * last `delete`. PostgreSQL has no such thing: its own vacuum frees the space.
 */
export async function eraseDeleted(db: Database): Promise<void> {
  await scrapsOf.get(db)?.erase((step) => db.connection().execute(async () => step()))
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
