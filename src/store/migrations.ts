import { Migrator, type Migration } from 'kysely/migration'
import { isPostgres, type Database } from './database.ts'
import * as hosting from './migrations/000-hosting.ts'
import * as interviews from './migrations/001-interviews.ts'
import * as library from './migrations/002-library.ts'
import * as calibration from './migrations/003-calibration.ts'
import * as coaching from './migrations/004-coaching.ts'
import * as screening from './migrations/005-screening.ts'
import { fromLaterVersion } from './storage-problem.ts'

/** Run in the order of their names, on either database. A released migration never changes: add another. */
export const migrations: Record<string, Migration> = {
  '000-hosting': hosting,
  '001-interviews': interviews,
  '002-library': library,
  '003-calibration': calibration,
  '004-coaching': coaching,
  '005-screening': screening,
}

/** On PostgreSQL the migrator takes a lock and a transaction. On SQLite the caller must. */
export async function migrate(db: Database, place: string): Promise<void> {
  const provider = { getMigrations: async () => migrations }
  const options = { db, provider, disableTransactions: !isPostgres(db), allowUnorderedMigrations: true }
  const { error } = await new Migrator(options).migrateToLatest()
  if (error instanceof Error && error.message.includes('corrupted migrations')) throw fromLaterVersion(place)
  if (error) throw error
}
