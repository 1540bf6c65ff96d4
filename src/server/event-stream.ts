import type { Context } from 'hono'
import { streamSSE } from 'hono/streaming'
import type { Home } from '../store/home.ts'
import { asProblem } from '../store/storage-problem.ts'

export type Send = (event: string, data: unknown) => void

/** Proxies drop a connection that stays silent. */
const HEARTBEAT_MILLISECONDS = 25_000

/** Server-sent events, in order, until `produce` is done. `closed` aborts when the client leaves. */
export function eventStream(c: Context, produce: (send: Send, closed: AbortSignal) => Promise<void>): Response {
  // Or nginx holds the events back until its buffer is full.
  c.header('x-accel-buffering', 'no')
  return streamSSE(c, async (stream) => {
    const closed = new AbortController()
    stream.onAbort(() => closed.abort())
    const heartbeat = setInterval(() => void stream.write(':\n\n'), HEARTBEAT_MILLISECONDS)
    let sent = Promise.resolve()
    try {
      await produce((event, data) => {
        sent = sent.then(() => stream.writeSSE({ event, data: JSON.stringify(data) }))
      }, closed.signal)
      await sent
    } finally {
      clearInterval(heartbeat)
      closed.abort()
    }
  })
}

/** `progress` events while a job runs, and then its result as the event `name`, or a `problem`. */
export function progressStream(
  c: Context,
  home: Home,
  name: string,
  job: (onProgress: (progress: unknown) => void, closed: AbortSignal) => Promise<unknown>,
): Response {
  return eventStream(c, async (send, closed) => {
    try {
      send(name, await job((progress) => send('progress', progress), closed))
    } catch (error) {
      if (!closed.aborted) send('problem', asProblem(home, error).toRecord())
    }
  })
}
