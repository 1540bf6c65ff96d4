// What the commands that run until they are stopped have in common.
import { once } from 'node:events'
import { setFlagsFromString } from 'node:v8'
import { log, startLog, type LogLevel } from '../log.ts'
import { Problem } from '../problem.ts'
import type { Viva } from '../viva.ts'
import { withViva } from './with-viva.ts'

export interface RunningOptions {
  log?: LogLevel
  ephemeral?: boolean
}

const signals = ['SIGINT', 'SIGTERM'] as const
/** A terminal sends Ctrl-C to npm's script as well, which passes it on, so one press arrives twice. */
const ECHO_MILLISECONDS = 1000

/** The first signal asks for an orderly stop. Another ends the process at once, which loses nothing stored. */
function stopSignal(): AbortSignal {
  const stop = new AbortController()
  let askedAt = Infinity
  const onSignal = (signal: string): void => {
    if (performance.now() - askedAt > ECHO_MILLISECONDS) process.exit(1)
    if (stop.signal.aborted) return
    askedAt = performance.now()
    log('info', 'stopping', { signal })
    stop.abort()
  }
  for (const signal of signals) process.on(signal, onSignal)
  return stop.signal
}

export const whenAborted = (signal: AbortSignal): Promise<unknown> =>
  signal.aborted ? Promise.resolve() : once(signal, 'abort')

export async function untilStopped(
  options: RunningOptions,
  run: (viva: Viva, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  // On a large machine V8 lets garbage grow to four times the live heap. It reads this anew at each collection.
  setFlagsFromString('--heap-growing-percent=50')
  if (options.log) await startLog(options.log)
  try {
    await withViva(options, (viva) => run(viva, stopSignal()))
    log('info', 'stopped')
  } catch (error) {
    // A failure to start is about the settings, and quotes no interview.
    if (error instanceof Problem) log('error', 'cannot run', { problem: error.code })
    throw error
  }
}
