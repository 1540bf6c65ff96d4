import { closeSync, constants, existsSync, openSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync, type SQLInputValue } from 'node:sqlite'
import { Kysely, SqliteDialect, type SqliteDatabase } from 'kysely'
import { scrapsOf, type Database } from './database.ts'
import type { Home } from './home.ts'
import { migrate } from './migrations.ts'
import { BUSY_MILLISECONDS, Scraps } from './scraps.ts'
import { storageProblem } from './storage-problem.ts'
import type { Tables } from './tables.ts'

const FILE = 'viva.db'

export const hasDatabase = (homePath: string): boolean => existsSync(join(homePath, FILE))

/** Kysely's dialect is written for better-sqlite3, whose statements take an array and say whether they return rows. */
function forKysely(sqlite: DatabaseSync, close: () => void): SqliteDatabase {
  return {
    close,
    prepare(text) {
      const statement = sqlite.prepare(text)
      return {
        reader: statement.columns().length > 0,
        all: (parameters) => statement.all(...(parameters as SQLInputValue[])),
        run: (parameters) => statement.run(...(parameters as SQLInputValue[])),
        iterate: (parameters) => statement.iterate(...(parameters as SQLInputValue[])),
      }
    },
  }
}

/** Closing any descriptor of a file drops all the process's locks on it, so none is closed while a database is open. */
const descriptors = { inUse: new Set<number>(), spare: [] as number[] }

function openFile(home: Home) {
  const path = home.prepare(FILE)
  // SQLite gives its log and shared-memory files the mode of the database, and puts them where a link leads.
  const descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT, 0o600)
  descriptors.inUse.add(descriptor)
  const close = (): void => {
    if (descriptors.inUse.delete(descriptor)) descriptors.spare.push(descriptor)
    if (descriptors.inUse.size === 0) for (const spare of descriptors.spare.splice(0)) closeSync(spare)
  }
  return { path: realpathSync(path), descriptor, close }
}

export async function openSqlite(home: Home): Promise<Database> {
  let file: ReturnType<typeof openFile> | undefined
  let sqlite: DatabaseSync | undefined
  const close = (): void => {
    sqlite?.close()
    file?.close()
  }
  try {
    if (!home.isEphemeral) file = openFile(home)
    sqlite = new DatabaseSync(file?.path ?? ':memory:', { timeout: BUSY_MILLISECONDS })
    sqlite.exec(
      'pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on; pragma temp_store = memory',
    )
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(sqlite, close) }) })
    if (file) scrapsOf.set(db, new Scraps(sqlite, file))
    // On SQLite the migrator takes no lock of its own, and two processes may start at once.
    sqlite.exec('begin immediate')
    await migrate(db, home.path)
    sqlite.exec('commit')
    return db
  } catch (error) {
    close()
    throw storageProblem(home, error) ?? error
  }
}
