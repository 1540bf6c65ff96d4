// The operator's log: one JSON object a line, and silent until `startLog`. Only ids, names, codes and numbers may
// be passed to it, never a user's or a model's text, and never an address, since a link's path is its secret.
import type { Logger } from 'pino'

export const logLevels = ['debug', 'info', 'warn', 'error'] as const
export type LogLevel = (typeof logLevels)[number]

let logger: Logger | undefined

export async function startLog(level: LogLevel): Promise<void> {
  const { pino, stdTimeFunctions } = await import('pino')
  const formatters = { level: (label: string) => ({ level: label }) }
  logger = pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, process.stdout)
}

export function log(level: LogLevel, event: string, facts: Record<string, string | number | undefined> = {}): void {
  logger?.[level](facts, event)
}

/** Without its message, in which a parser or a database may quote what it was given. */
export function factsOf(error: unknown): Record<string, string | undefined> {
  if (!(error instanceof Error)) return {}
  const { name, message, stack = '' } = error
  const start = stack.indexOf(message)
  const frames = start < 0 ? null : stack.slice(start + message.length).match(/(?<=^ {4}at ).+/gm)
  return { error: name, code: 'code' in error ? String(error.code) : undefined, stack: frames?.join('\n') }
}

/** A fault of Viva's own. Without a log it goes to standard error whole, since whoever fixes it will need it. */
export function logFault(error: unknown): void {
  if (logger) log('error', 'fault', factsOf(error))
  else console.error(error)
}
