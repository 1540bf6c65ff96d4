// A real PostgreSQL for tests and benchmarks: installed if there is none, and run in a temporary folder.
import { execFileSync, spawnSync } from 'node:child_process'
import { chownSync, existsSync, globSync, mkdtempSync, realpathSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { packagePath } from '../../src/package-root.ts'
import { digestOf } from '../../src/text/digest.ts'
import { freePort } from './free-port.ts'
import { canInstallDebs, installDebs, runInstaller } from './install.ts'

const condaFolder = packagePath('.cache/postgres')

function findPrograms(): string | undefined {
  const folders = [
    ...globSync('/usr/lib/postgresql/*/bin'),
    join(condaFolder, 'bin'),
    ...(process.env.PATH ?? '').split(delimiter),
  ]
  const found = folders.map((folder) => join(folder, 'initdb')).find((path) => existsSync(path))
  return found && dirname(realpathSync(found))
}

function program(name: string): string {
  if (!findPrograms() && canInstallDebs()) installDebs('postgresql')
  if (!findPrograms() && spawnSync('micromamba', ['--version']).status === 0)
    runInstaller('micromamba', 'create', '-y', '-q', '-p', condaFolder, '-c', 'conda-forge', 'postgresql')
  const folder = findPrograms()
  if (!folder) throw new Error('The tests need PostgreSQL 13 or later. Install it, and put initdb on the PATH.')
  return join(folder, name)
}

/** A database is some 400 files, and on a disk, removing them can take longer than the test that made them. */
function memoryFolder(): string | undefined {
  const room = existsSync('/dev/shm') ? statfsSync('/dev/shm') : undefined
  return room && room.bavail * room.bsize > 2 ** 31 ? '/dev/shm' : undefined
}

/** A benchmark asks for `isDurable`, which leaves PostgreSQL's own settings for the disk. */
export async function startPostgres({ isDurable = false } = {}) {
  const folder = mkdtempSync(join((!isDurable && memoryFolder()) || tmpdir(), 'viva-postgres-'))
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined
  if (nobody) chownSync(folder, nobody.uid, nobody.gid)
  const run = (name: string, ...args: string[]) =>
    execFileSync(program(name), ['-D', 'data', ...args], { ...nobody, cwd: folder, stdio: ['ignore', 'ignore', 2] })

  const password = crypto.randomUUID()
  writeFileSync(join(folder, 'password'), password)
  run('initdb', '--username=viva', '--pwfile=password', '--auth=scram-sha-256', '-E', 'UTF8', '--locale=C', '--no-sync')
  const port = await freePort()
  const settings = `-p ${port} -h 127.0.0.1 -k '' -c max_connections=300 -c dynamic_shared_memory_type=mmap ${isDurable ? '' : '-c fsync=off'}`
  const start = (): void => void run('pg_ctl', 'start', '--log=log', '-o', settings)
  let isRemoved = false
  const crash = (): void => void run('pg_ctl', 'stop', '--mode=immediate')
  const remove = (): void => {
    if (isRemoved) return
    isRemoved = true
    if (existsSync(join(folder, 'data/postmaster.pid'))) crash()
    rmSync(folder, { recursive: true, force: true })
  }
  process.once('exit', remove)
  start()
  return { url: `postgres://viva:${password}@127.0.0.1:${port}`, start, crash, remove }
}

export const psql = (url: string, statement: string): string =>
  execFileSync(program('psql'), ['-XAtq', '-c', statement, url], { encoding: 'utf8' }).trim()

/** Everything that a database holds, as text. */
export const dumpOf = (url: string): string =>
  execFileSync(program('pg_dump'), ['--data-only', url], { encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' })

/** Each database's server, by its name. */
const made = new Map<string, string>()

/** The database for a key, made on first use; by default a new one, on the server that the test run has started. */
export function databaseFor(key: string = crypto.randomUUID(), server = process.env.TEST_POSTGRES_URL): string {
  if (!server) throw new Error('No PostgreSQL was started for this test project.')
  const name = `viva_${digestOf(key, 16)}`
  if (!made.has(name)) psql(`${server}/postgres`, `create database ${name}`)
  made.set(name, server)
  return `${server}/${name}`
}

export function dropDatabases(): void {
  for (const [name, server] of made)
    if (server === process.env.TEST_POSTGRES_URL) psql(`${server}/postgres`, `drop database ${name} with (force)`)
}

/** True in the test project that runs the engine's and the API's tests a second time. */
export const isOnPostgres = process.env.TEST_DATABASE === 'postgres'

/** There, each data folder stands for one database, so that processes which share the one share the other. */
export function withDatabase(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return isOnPostgres && !('VIVA_DATABASE_URL' in env) ? { ...env, VIVA_DATABASE_URL: databaseFor(env.VIVA_HOME) } : env
}

/** Vitest's global setup. The projects share one server. */
export async function setup(): Promise<(() => void) | undefined> {
  if (process.env.TEST_POSTGRES_URL) return undefined
  const { url, remove } = await startPostgres()
  process.env.TEST_POSTGRES_URL = url
  return remove
}
