import type { Kysely } from 'kysely'
import { isPostgres } from '../database.ts'

/** Beside SQLite these are files in the data folder. They hold secrets, so the table is left out of `Tables`. */
export async function up(db: Kysely<unknown>): Promise<void> {
  if (!isPostgres(db)) return
  await db.schema
    .createTable('shared_files')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('text', 'text')
    .execute()
}
