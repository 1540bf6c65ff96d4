import { extname } from 'node:path'
import { MessageChannel } from 'node:worker_threads'
import { Piscina } from 'piscina'
import { Problem } from '../problem.ts'
import type { Outcome, Task } from './document-worker.ts'
import type { Document, ReadOptions, ReadProgress } from './document.ts'
import { documentLimits, type Format } from './limits.ts'
import { threadFailure, tooSlow } from './problems.ts'

const pool = new Piscina<Task, Outcome>({
  // The worker sits beside this module both as source and in the flat `dist/`.
  filename: new URL(`./document-worker${extname(import.meta.filename)}`, import.meta.url).href,
  minThreads: 0,
  // More than one, so that a long scan holds up no other file.
  maxThreads: 3,
  // WebAssembly memory never shrinks; ending the thread is what gives it back.
  idleTimeout: 60_000,
  resourceLimits: { maxOldGenerationSizeMb: documentLimits.heapMegabytes },
  execArgv: [],
})

/** Parses on another thread, which is ended on an abort or when the time limit passes without progress. */
export async function parseInWorker(bytes: Uint8Array, format: Format, options: ReadOptions): Promise<Document> {
  const timeLimit = new AbortController()
  const signal = AbortSignal.any(options.signal ? [options.signal, timeLimit.signal] : [timeLimit.signal])
  const { port1: steps, port2: port } = new MessageChannel()
  let timer: NodeJS.Timeout | undefined
  steps.on('message', (progress: ReadProgress | null) => {
    clearTimeout(timer)
    timer = setTimeout(() => timeLimit.abort(tooSlow()), documentLimits.seconds * 1000).unref()
    if (progress) options.onProgress?.(progress)
  })
  try {
    const outcome = await pool.run({ bytes, format, port }, { signal, transferList: [port] })
    if ('document' in outcome) return outcome.document
    throw new Problem(outcome.problem.code, outcome.problem.message, outcome.kind)
  } catch (error) {
    signal.throwIfAborted()
    throw threadFailure(error)
  } finally {
    clearTimeout(timer)
    steps.removeAllListeners().close()
  }
}
