// Installs the pinned DSH into tests/host, and packs Viva's plugins for it.
import { execFile, execFileSync } from 'node:child_process'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'

export const root = join(import.meta.dirname, '../..')
const host = join(root, 'tests/host')
export const dshBin = join(host, 'node_modules/@deepseek-ai/dsh/lib/bin.js')

/** `dsh plugin` runs whichever pnpm is on the PATH. */
export const pathWithPnpm = [dirname(process.execPath), join(root, 'node_modules/.bin'), process.env.PATH].join(
  delimiter,
)

/** Does nothing when the installed lock is the committed one. Also Vitest's global set-up. */
export function setup(): void {
  const installed = join(host, 'node_modules/.pnpm/lock.yaml')
  const lock = readFileSync(join(host, 'pnpm-lock.yaml'), 'utf8')
  if (existsSync(dshBin) && existsSync(installed) && readFileSync(installed, 'utf8') === lock) return
  console.error('Installing DeepSeek Harness…')
  const pnpm = join(root, 'node_modules/pnpm/bin/pnpm.cjs')
  const args = [pnpm, 'install', '--frozen-lockfile', '--ignore-scripts', '--reporter=append-only', '--loglevel=error']
  execFileSync(process.execPath, args, { cwd: host, stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true' } })
}

/** The folders, relative to the checkout, of the packages that declare a DSH bundle. */
export function bundleFolders(): string[] {
  return globSync(['package.json', 'plugins/*/package.json'], { cwd: root })
    .filter((manifest) => (JSON.parse(readFileSync(join(root, manifest), 'utf8')) as { dsh?: object }).dsh)
    .map((manifest) => dirname(manifest))
}

/** Packs what is already built in `folder` ('.' or 'plugins/team'), and gives the tarball's path. */
export async function pack(folder: string, destination: string): Promise<string> {
  const pnpm = join(root, 'node_modules/pnpm/bin/pnpm.cjs')
  const args = [pnpm, 'pack', '--json', '--config.ignore-scripts=true', '--pack-destination', destination]
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: join(root, folder) })
  return (JSON.parse(stdout) as { filename: string }).filename
}
