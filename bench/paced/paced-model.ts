// A scripted server that takes as long as a 14B model on one consumer GPU.
import PQueue from 'p-queue'
import { promptOf, startScriptedModel, type ChatRequest } from '../../tests/support/scripted-model.ts'
import type { Clock } from './clock.ts'

const READ_PER_SECOND = 600
const WRITTEN_PER_SECOND = 30
const CHUNK = /[^]{1,3}/gu

/** The benchmark's own price list, kept apart from the product's estimate so that changing that moves no figure. */
function tokensIn(text: string): number {
  const cjk = text.match(/[\u2E80-\uFFFF]/g)?.length ?? 0
  return cjk * 0.6 + (text.length - cjk) * 0.3
}

function sharedStart(a: string, b: string): string {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return a.slice(0, length)
}

export async function startPacedModel(clock: Clock, replyTo: (request: ChatRequest) => string) {
  const usage = { seconds: 0, inputTokens: 0, warmUpTokens: 0, outputTokens: 0, calls: 0 }
  const slot = new PQueue({ concurrency: 1 })
  let cached = ''

  async function* serve(request: ChatRequest, closed: AbortSignal): AsyncGenerator<string> {
    const granted = Promise.withResolvers<void>()
    const released = Promise.withResolvers<void>()
    void slot.add(() => {
      granted.resolve()
      return released.promise
    })
    await granted.promise
    const started = clock.now
    try {
      if (closed.aborted) return
      const prompt = promptOf(request)
      usage.calls++
      usage[request.max_tokens === 1 ? 'warmUpTokens' : 'inputTokens'] += tokensIn(prompt)
      // A request that is abandoned while it is being read adds nothing to the cache.
      cached = sharedStart(cached, prompt)
      let due = started + (tokensIn(prompt) - tokensIn(cached)) / READ_PER_SECOND
      await clock.until(due, closed)
      if (!closed.aborted) cached = prompt
      for (const chunk of replyTo(request).match(CHUNK) ?? []) {
        due += tokensIn(chunk) / WRITTEN_PER_SECOND
        await clock.until(due, closed)
        if (closed.aborted) return
        usage.outputTokens += tokensIn(chunk)
        yield chunk
      }
    } finally {
      usage.seconds += clock.now - started
      released.resolve()
    }
  }

  const server = await startScriptedModel((request, closed) => ({ text: serve(request, closed) }))
  return { url: server.url, close: () => server.close(), usage }
}
