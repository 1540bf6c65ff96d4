// Opens DSH's web UI with every Viva plugin installed, in a home of its own under .cache/dsh.
import { spawn, spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { bundleFolders, dshBin, pathWithPnpm, root, setup } from '../tests/support/dsh-install.ts'

const home = join(root, '.cache/dsh')
const env = { ...process.env, PATH: pathWithPnpm, DSH_HOME: home }

setup()
mkdirSync(home, { recursive: true })
// The plugins import no host package, so links are safe, and they follow each rebuild.
const links = bundleFolders().map((folder) => `link:${join(root, folder)}`)
const added = spawnSync(process.execPath, [dshBin, 'plugin', '--profile', 'web', 'add', ...links], {
  env,
  stdio: 'inherit',
})
if (added.status !== 0) process.exit(added.status ?? 1)

const args = [dshBin, '--profile', 'web', ...process.argv.slice(2)]
const host = spawn(process.execPath, args, { cwd: process.env.INIT_CWD, env, stdio: 'inherit' })
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => host.kill(signal))
host.on('exit', (status) => process.exit(status ?? 1))
