import { once } from 'node:events'
import type { Server, ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'

/** Under the 10 s that Docker gives a container to stop. */
const GRACE_MILLISECONDS = 8000

/** Gives the function that stops a server: no new connection is taken, and requests in hand may finish. */
export function drainer(server: Server): () => Promise<void> {
  const inHand = new Set<ServerResponse>()
  server.on('request', (_request, response) => {
    inHand.add(response)
    response.once('close', () => inHand.delete(response))
  })
  return async () => {
    const closed = once(server.close(), 'close')
    const deadline = performance.now() + GRACE_MILLISECONDS
    // An interview's event stream never finishes. Its page reconnects by itself, to whichever server is up.
    const isWorthWaitingFor = ({ req }: ServerResponse): boolean => !/\/events(?:\?|$)/.test(req.url ?? '')
    while ([...inHand].some(isWorthWaitingFor) && performance.now() < deadline) await sleep(20)
    server.closeAllConnections()
    await closed
  }
}
