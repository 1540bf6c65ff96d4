// Servers and workers as an operator runs them: on one database, with nothing else in common, and with a JSON log.
import { EventEmitter, once } from 'node:events'
import { createInterface } from 'node:readline'
import { spawnViva, type App } from './app.ts'

export interface LogLine {
  msg: string
  [fact: string]: unknown
}

/** Resolves once it has logged `firstEvent`. */
export async function startLogged(args: string[], env: NodeJS.ProcessEnv, firstEvent = 'ready') {
  const child = spawnViva(args, { VIVA_LOG: 'debug', ...env })
  const exited = once(child, 'close')
  const lines: LogLine[] = []
  const news = new EventEmitter()
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data))
  createInterface({ input: child.stdout }).on('line', (line) => news.emit('line', lines.push(JSON.parse(line))))
  const logged = async (event: string): Promise<LogLine> => {
    for (;;) {
      const line = lines.find(({ msg }) => msg === event)
      if (line) return line
      if (child.exitCode !== null) throw new Error(`It ended before "${event}": ${output}`)
      await Promise.race([once(news, 'line'), exited])
    }
  }
  await logged(firstEvent)
  return {
    lines,
    logged,
    output: () => output,
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal)
      await exited
      return child.exitCode
    },
  }
}

export const startWorker = (env: NodeJS.ProcessEnv, firstEvent?: string) => startLogged(['worker'], env, firstEvent)

/** A load balancer with no memory: each request goes to the next server that takes it. */
export function inTurn(apps: App[]): Pick<App, 'api'> {
  let turn = 0
  return {
    async api(...request) {
      // Requests overlap, so each counts on from its own turn, or it could meet the same dead server every time.
      const first = turn++
      for (let tried = 0; ; tried++) {
        try {
          return await apps[(first + tried) % apps.length]!.api(...request)
        } catch (error) {
          if (tried >= apps.length) throw error
        }
      }
    },
  }
}
