import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'kysely'
import { PgBoss, type ConstructorOptions, type Db } from 'pg-boss'
import { factsOf, log } from '../../log.ts'
import type { Cluster } from '../cluster.ts'
import type { Database } from '../database.ts'
import { connectionTo } from './pool.ts'

const QUEUE = 'tasks'
const WORKER = 'viva-worker'
/** Under the 30 s that Kubernetes, and our compose file, give a process to stop. */
const GRACE_MILLISECONDS = 25_000
const RETRIES = 3
/** After passing a job on. A worker that fails at once would otherwise win every job from those that are busy. */
const REST_MILLISECONDS = 15_000
const COUNT_LASTS_MILLISECONDS = 1000

function newBoss(options: ConstructorOptions): PgBoss {
  const unused = { schedule: false, registerInstance: false, openTelemetry: { enabled: false } }
  const boss = new PgBoss({ ...unused, max: 3, ...options })
  boss.on('error', (error) => log('warn', 'queue error', factsOf(error)))
  boss.on('warning', ({ message }) => log('warn', 'queue warning', { message }))
  return boss
}

/** The workers' queue. A job only points at work that the tables say is owed, so losing one loses nothing. */
export class Jobs {
  readonly #url: URL
  readonly #db: Database
  readonly #sender: PgBoss
  #counted: { at: number; workers: Promise<number> } | undefined

  constructor(url: URL, db: Database) {
    this.#url = url
    this.#db = db
    this.#sender = newBoss({ ...connectionTo(url), supervise: false })
  }

  async start(): Promise<Db> {
    await this.#sender.start()
    await this.#sender.createQueue(QUEUE, {
      policy: 'exclusive',
      notify: true,
      // The least that pg-boss allows. The heartbeat finds a dead worker, so the expiry need only end a hung one.
      heartbeatSeconds: 10,
      expireInSeconds: 3600,
      retryLimit: RETRIES,
      deleteAfterSeconds: 3600,
    })
    return this.#sender.getDb()
  }

  async enqueue(name: string, job: object): Promise<void> {
    await this.#sender.send(QUEUE, job, { singletonKey: name })
  }

  /** A worker listens on a connection in its own name, which goes the moment that it dies. */
  workers(): Promise<number> {
    if (!this.#counted || performance.now() - this.#counted.at > COUNT_LASTS_MILLISECONDS) {
      const counting = sql<{ count: number }>`
        select count(distinct application_name) from pg_stat_activity
        where datname = current_database() and starts_with(application_name, ${WORKER})`.execute(this.#db)
      this.#counted = { at: performance.now(), workers: counting.then(({ rows }) => rows[0]?.count ?? 0) }
    }
    return this.#counted.workers
  }

  readonly work: Cluster['work'] = async (concurrency, handle) => {
    const url = new URL(this.#url)
    // The address's own name would override ours.
    url.searchParams.delete('application_name')
    const boss = newBoss({
      ...connectionTo(url, `${WORKER} ${randomUUID()}`),
      useListenNotify: true,
      // A lapsed heartbeat is noticed only on these passes, which are a minute apart by default.
      superviseIntervalSeconds: 2,
      monitorIntervalSeconds: 2,
    })
    const stopping = new AbortController()
    await boss.start()
    for (let slot = 0; slot < concurrency; slot++) {
      // A job that is retried sends no notice, so it is found by polling.
      const polling = { notifyPollingIntervalSeconds: 2, heartbeatRefreshSeconds: 3 }
      const worker: string = await boss.work(QUEUE, polling, async ([job]) => {
        if (!job) return
        const mayPassOn = job.retryCount < RETRIES && (await this.workers()) > 1
        if ((await handle({ job: job.data, signal: job.signal, mayPassOn })) === 'pass on') {
          await boss.fail(QUEUE, job)
          await sleep(REST_MILLISECONDS, undefined, stopping).catch(() => {})
        }
        // Or it would sit out its polling interval with a backlog waiting.
        boss.notifyWorker(worker)
      })
    }
    return () => {
      stopping.abort()
      return boss.stop({ timeout: GRACE_MILLISECONDS })
    }
  }

  stop(): Promise<void> {
    return this.#sender.stop({ graceful: false })
  }
}
