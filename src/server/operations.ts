// What whoever runs the server sees of it: its health, and a line in the log for each request.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Handler, MiddlewareHandler } from 'hono'
import { matchedRoutes } from 'hono/route'
import { log } from '../log.ts'
import type { Storage } from '../store/storage.ts'

const HEALTH_MILLISECONDS = 3000

/** Open to anyone, so it says nothing of the data. A server with no workers is healthy: it scores by itself. */
export const health =
  ({ db, cluster }: Storage): Handler =>
  async (c) => {
    const database = cluster ? 'postgres' : 'sqlite'
    const check = async () => {
      await db.selectFrom('interviews').select('id').limit(1).execute()
      return { status: 'ok', database, workers: await cluster?.workers() }
    }
    const healthy = await Promise.race([check().catch(() => null), sleep(HEALTH_MILLISECONDS, null, { ref: false })])
    c.header('cache-control', 'no-store')
    return healthy ? c.json(healthy) : c.json({ status: 'unavailable', database }, 503)
  }

/** The route is logged as it is declared, since a path or a query may hold a link's secret or a file's name. */
export const logRequests: MiddlewareHandler = async (c, next) => {
  const started = performance.now()
  await next()
  const { status } = c.res
  const route = matchedRoutes(c).findLast(({ path }) => !path.endsWith('*'))?.path
  const problem = c.error && 'code' in c.error ? String(c.error.code) : undefined
  const facts = { method: c.req.method, route, status, problem, ms: Math.round(performance.now() - started) }
  log(status >= 500 ? 'error' : c.req.path.includes('/api/') ? 'info' : 'debug', 'request', facts)
}
