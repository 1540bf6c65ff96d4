import { setImmediate } from 'node:timers/promises'

/**
 * On many small files, synchronous calls are several times faster than the thread pool. Awaiting
 * the returned function between them keeps the host responsive and the work cancellable.
 */
export function pace(signal?: AbortSignal): () => Promise<void> {
  let rested = performance.now()
  return async () => {
    if (performance.now() - rested < 15) return
    await setImmediate()
    signal?.throwIfAborted()
    rested = performance.now()
  }
}
