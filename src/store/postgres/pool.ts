import pg from 'pg'
import { types } from './dialect.ts'

/** The server drops a connection 25 s after its machine has vanished, and the locks with it. The default is two hours. */
const NOTICE_DEAD_PEER = 'set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3'

export const connectionTo = (url: URL, name = 'viva') => ({
  connectionString: url.href,
  application_name: name,
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
})

export function newPool(url: URL, options: pg.PoolConfig): pg.Pool {
  const onConnect = async (client: pg.ClientBase): Promise<unknown> => {
    // A lost connection fails its query. Unheard, its event would also end the process.
    client.on('error', () => {})
    return client.query(NOTICE_DEAD_PEER)
  }
  // oxlint-disable-next-line typescript/no-misused-promises -- pg-pool awaits it, though its types say otherwise
  return new pg.Pool({ ...connectionTo(url), types, onConnect, ...options }).on('error', () => {})
}
