// Reads files away from the thread that serves interviews, within limits of time and memory.
import { extname } from 'node:path'
import { MessageChannel } from 'node:worker_threads'
import { Piscina } from 'piscina'
import { Problem } from '../problem.ts'
import type { ReadOptions, ReadProgress } from './document.ts'
import { documentLimits } from './limits.ts'
import { tooIntricate, tooSlow } from './problems.ts'
import type { Job, Outcome } from './thread.ts'

interface PoolOptions {
  /** A module's name. It sits beside the module `beside`, both as source and in the flat `dist/`. */
  worker: string
  beside: string
  maxThreads: number
  idleTimeout: number
}

/** A task's thread is ended on an abort, or when the time limit passes without progress. Its wait for a thread does not count. */
export function threadPool<Task, Result>({ worker, beside, ...size }: PoolOptions) {
  const pool = new Piscina<Job<Task>, Outcome<Result>>({
    ...size,
    filename: new URL(worker + extname(beside), beside).href,
    minThreads: 0,
    resourceLimits: { maxOldGenerationSizeMb: documentLimits.heapMegabytes },
    execArgv: [],
  })

  return async (task: Task, options: ReadOptions): Promise<Result> => {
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
      const outcome = await pool.run({ task, port }, { signal, transferList: [port] })
      if ('result' in outcome) return outcome.result
      throw new Problem(outcome.problem.code, outcome.problem.message, outcome.kind)
    } catch (error) {
      signal.throwIfAborted()
      const isOutOfMemory = error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY'
      throw isOutOfMemory ? tooIntricate() : error
    } finally {
      clearTimeout(timer)
      steps.removeAllListeners().close()
    }
  }
}
