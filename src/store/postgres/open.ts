import { Kysely, sql } from 'kysely'
import type { Pool } from 'pg'
import { Problem } from '../../problem.ts'
import type { Cluster } from '../cluster.ts'
import type { Database } from '../database.ts'
import { migrate } from '../migrations.ts'
import { storageProblem } from '../storage-problem.ts'
import type { Storage } from '../storage.ts'
import type { Tables } from '../tables.ts'
import { Dialect, failAt } from './dialect.ts'
import { Jobs } from './jobs.ts'
import { Notices } from './notices.ts'
import { newPool } from './pool.ts'
import { DatabaseFiles } from './shared-files.ts'

/** pg-boss needs 13. */
const OLDEST_VERSION = 13

async function checkServer(db: Database, place: string): Promise<void> {
  const { rows } = await sql<{ version: number; encoding: string }>`
    select current_setting('server_version_num')::int / 10000 as version,
      current_setting('server_encoding') as encoding`.execute(db)
  const { version = 0, encoding } = rows[0] ?? {}
  if (version >= OLDEST_VERSION && encoding === 'UTF8') return
  throw new Problem('unfit-database', {
    en: `${place} is PostgreSQL ${version} in ${encoding}. Viva needs ${OLDEST_VERSION} or later, and a database made with: createdb --encoding UTF8 --template template0 NAME`,
    zh: `${place} 是 PostgreSQL ${version}，编码为 ${encoding}。Viva 需要 ${OLDEST_VERSION} 或更新的版本，并用以下命令建库：createdb --encoding UTF8 --template template0 库名`,
  })
}

/** PostgreSQL's advisory locks, all held by one connection. */
const lockingOn =
  (session: Pool, place: string): Cluster['ifFree'] =>
  async (name, work) => {
    const call = (verb: string) =>
      session.query<{ done: boolean }>(`select ${verb}(hashtextextended($1, 0)) as done`, [name])
    if (!(await call('pg_try_advisory_lock').catch(failAt(place))).rows[0]?.done) return false
    try {
      await work()
      return true
    } finally {
      // The pool closes a connection whose query failed, and that ends its locks too.
      await call('pg_advisory_unlock').catch(() => {})
    }
  }

export async function openPostgres(url: URL): Promise<Storage> {
  const place = `postgres://${url.host}${url.pathname}`
  const db = new Kysely<Tables>({ dialect: new Dialect(newPool(url, { max: 8 }), place) })
  const session = newPool(url, { max: 1, idleTimeoutMillis: 0 })
  const notices = new Notices(db)
  const files = new DatabaseFiles(db, notices)
  const jobs = new Jobs(url, db)
  const close = async (): Promise<void> => {
    await notices.close()
    await Promise.all([jobs.stop(), session.end(), db.destroy()])
  }
  try {
    await checkServer(db, place)
    await migrate(db, place)
    await notices.listen(await jobs.start().catch(failAt(place))).catch(failAt(place))
    await files.refresh()
  } catch (error) {
    await close()
    throw storageProblem({ path: place }, error) ?? error
  }
  const cluster: Cluster = {
    publish: (key, message) => notices.publish(key, message),
    subscribe: (onMessage, onGap) => void notices.on('message', onMessage).on('gap', onGap),
    ifFree: lockingOn(session, place),
    workers: () => jobs.workers(),
    enqueue: (name, job) => jobs.enqueue(name, job).catch(failAt(place)),
    work: jobs.work,
  }
  return { db, files, cluster, place, close }
}
