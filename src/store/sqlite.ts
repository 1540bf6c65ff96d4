import { closeSync, existsSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync, type SQLInputValue } from 'node:sqlite'
import { Kysely, SqliteDialect, type SqliteDatabase } from 'kysely'
import type { Database } from './database.ts'
import type { Home } from './home.ts'
import { migrate } from './migrations.ts'
import { storageProblem } from './storage-problem.ts'
import type { Tables } from './tables.ts'

const FILE = 'viva.db'

export const hasDatabase = (homePath: string): boolean => existsSync(join(homePath, FILE))

/** Kysely's dialect is written for better-sqlite3, whose statements take an array and say whether they return rows. */
function forKysely(sqlite: DatabaseSync): SqliteDatabase {
  return {
    close: () => sqlite.close(),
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

function connect(home: Home): DatabaseSync {
  const path = home.isEphemeral ? ':memory:' : home.prepare(FILE)
  // SQLite gives its log and shared-memory files the mode of the database.
  if (!home.isEphemeral) closeSync(openSync(path, 'a', 0o600))
  const sqlite = new DatabaseSync(path, { timeout: 5000 })
  sqlite.exec(
    'pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on; pragma temp_store = memory',
  )
  return sqlite
}

export async function openSqlite(home: Home): Promise<Database> {
  try {
    const sqlite = connect(home)
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(sqlite) }) })
    // On SQLite the migrator takes no lock of its own, and two processes may start at once.
    sqlite.exec('begin immediate')
    await migrate(db, home.path).catch((error: unknown) => {
      sqlite.close()
      throw error
    })
    sqlite.exec('commit')
    return db
  } catch (error) {
    throw storageProblem(home, error) ?? error
  }
}
