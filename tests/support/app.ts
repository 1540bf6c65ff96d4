// The real `viva` command, built, on a temporary home.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { packagePath } from '../../src/package-root.ts'
import { databaseFor, dumpOf, isOnPostgres, withDatabase } from './postgres.ts'

const folders: string[] = []
process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true })
})

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'viva-'))
  folders.push(folder)
  return folder
}

/** The files under a data folder whose bytes hold a text. On PostgreSQL, its database's rows count as one more. */
export function filesHolding(folder: string, marker: string): string[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(marker))
    .map(({ name }) => name)
  return isOnPostgres && dumpOf(databaseFor(folder)).includes(marker) ? [...files, 'database'] : files
}

export const modelEnv = (model: { url: string }) => ({ VIVA_MODEL_URL: model.url, VIVA_MODEL: 'scripted' })

/** None of the developer's own settings, so that a test can reach neither their data nor their model. */
export function cleanEnv(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(?:VIVA_|DSH_|DEEPSEEK_|LLM_PROVIDER|PORT$|FORCE_COLOR)/.test(name),
  )
  const own = withDatabase({ VIVA_HOME: env.VIVA_HOME ?? temporaryFolder(), ...env })
  return { ...Object.fromEntries(inherited), LC_ALL: 'C.UTF-8', ...own }
}

export function spawnViva(args: string[], env: NodeJS.ProcessEnv = {}) {
  return spawn(process.execPath, [packagePath('bin/viva.js'), ...args], { env: cleanEnv(env) })
}

export async function runViva(args: string[], env: NodeJS.ProcessEnv = {}, input = '') {
  const child = spawnViva(args, env)
  child.stdin.on('error', () => {}).end(input)
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { status: child.exitCode, stdout, stderr }
}

interface AppOptions {
  home?: string
  port?: number
  env?: NodeJS.ProcessEnv
  args?: string[]
}

/** `viva serve`. To restart it, kill it and start another with the same `home` and `port`. */
export async function startApp({ home = temporaryFolder(), port = 0, env = {}, args = [] }: AppOptions = {}) {
  const child = spawnViva(['serve', '--no-open', '--port', String(port), ...args], { ...env, VIVA_HOME: home })
  const exited = once(child, 'exit')
  const errors = text(child.stderr)
  const { value: line } = await createInterface({ input: child.stdout })[Symbol.asyncIterator]().next()
  const link = URL.parse(/http\S+/.exec(String(line))?.[0] ?? '')
  if (!link) throw new Error(`The app did not start: ${await errors}`)
  const token = link.searchParams.get('token') ?? ''

  return {
    home,
    token,
    pid: child.pid,
    link: link.href,
    url: link.origin,
    port: Number(link.port),
    /** A request as the owner. */
    api(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
      return fetch(`${link.origin}/api/${path}`, { method, headers, body: JSON.stringify(body), signal })
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
      child.kill(signal)
      await exited
    },
  }
}

export type App = Awaited<ReturnType<typeof startApp>>
