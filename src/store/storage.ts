import { Problem } from '../problem.ts'
import type { Cluster } from './cluster.ts'
import type { Database } from './database.ts'
import { homePath, type Home } from './home.ts'
import { hasDatabase, openSqlite } from './sqlite.ts'

/** Small texts that every process must see alike, and that are never exported: the settings and the owner's token. */
export interface SharedFiles {
  pathOf(name: string): string
  read(name: string): string | null
  update(name: string, change: (text: string | null) => string): Promise<void>
  /** Once this is done, `read` gives what any process had written before. */
  refresh?(): Promise<void>
}

export interface Storage {
  db: Database
  files: SharedFiles
  /** Null on SQLite, where each process works alone. */
  cluster: Cluster | null
  /** Where the data is, without a password. */
  place: string
  close(): Promise<void>
}

/** Null for SQLite. */
export function databaseAddress(env: NodeJS.ProcessEnv): URL | null {
  const typed = env.VIVA_DATABASE_URL?.trim()
  if (!typed) return null
  // An env file read by Docker keeps the quotes that a shell would drop.
  const url = URL.parse(typed.replace(/^(["'])(.*)\1$/, '$2'))
  if (url && /^postgres(?:ql)?:$/.test(url.protocol) && !url.hash) return url
  throw new Problem('bad-database-url', {
    en: 'VIVA_DATABASE_URL should look like postgres://user:password@host:5432/database. In a password, write # as %23, / as %2F and ? as %3F. Unset it to use SQLite.',
    zh: 'VIVA_DATABASE_URL 应形如 postgres://用户:密码@主机:5432/数据库。密码中的 # 请写成 %23，/ 写成 %2F，? 写成 %3F。不设置则使用 SQLite。',
  })
}

export const hasStorage = (env: NodeJS.ProcessEnv): boolean =>
  databaseAddress(env) !== null || hasDatabase(homePath(env))

/** SQLite in the data folder, or PostgreSQL, whose libraries are loaded only then. An ephemeral run uses neither's data. */
export async function openStorage(home: Home, env: NodeJS.ProcessEnv): Promise<Storage> {
  const address = home.isEphemeral ? null : databaseAddress(env)
  if (address) return (await import('./postgres/open.ts')).openPostgres(address)
  const db = await openSqlite(home)
  return { db, files: home, cluster: null, place: home.path, close: () => db.destroy() }
}
