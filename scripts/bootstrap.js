// Runs every npm script: finds a Node that is new enough, installs and builds when something
// changed, then runs the task. It must start on Node 20 with nothing installed, and it leaves
// standard output to the task.
import { spawn, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isSupportedNode } from '../bin/node-version.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const bin = (path) => join(root, 'node_modules', path)
const tsc = bin('typescript/bin/tsc')
const vitest = bin('vitest/vitest.mjs')
const oxfmt = bin('oxfmt/bin/oxfmt')

/** Each task is a list of Node commands; the last one gets the user's arguments. */
const tasks = {
  build: [],
  viva: [[join(root, 'bin/viva.js')]],
  dev: [['scripts/dev.ts']],
  dsh: [['scripts/dsh.ts']],
  test: [[vitest, 'run']],
  'test:model': [[vitest, 'run', '--config', 'tests/real-model/vitest.config.ts']],
  bench: [['bench/main.ts']],
  format: [[oxfmt]],
  check: [[oxfmt, '--check'], [tsc], [tsc, '-p', 'web'], [bin('oxlint/bin/oxlint')]],
}
const buildInputs = ['src', 'web', 'plugins', 'tsdown.config.ts', 'package.json']

function run(command, args, stdout = 2) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', stdout, 2] })
  if (error) console.error(error.message)
  if (status !== 0) process.exit(status ?? 1)
}

function findNode() {
  if (isSupportedNode(process.versions.node)) return process.execPath
  const folder = join(root, '.cache/node')
  const places = ['bin/node', 'node.exe', 'node_modules/node/bin/node', 'node_modules/node/bin/node.exe']
  const fetched = () => places.map((place) => join(folder, place)).find((path) => existsSync(path))
  if (!fetched()) {
    console.error(`Node ${process.versions.node} is too old for Viva: fetching Node 24 into .cache/node`)
    if (spawnSync('micromamba', ['--version']).status === 0) {
      run('micromamba', ['create', '-y', '-q', '-p', folder, '-c', 'conda-forge', 'nodejs=24'])
    } else {
      // The package fetches its binary in an install script, which npm asks to have approved.
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { node: true } }))
      run(process.execPath, [process.env.npm_execpath, 'install', '--prefix', folder, 'node@24'])
    }
  }
  return fetched()
}

function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`]
  return readdirSync(path)
    .filter((name) => name !== 'node_modules' && name !== 'dist')
    .flatMap((name) => describeFiles(join(path, name)))
}

function whenChanged(stampFile, inputs, work) {
  const stamp = join(root, stampFile)
  const digest = createHash('sha256').update(inputs.join('\n')).digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  work()
  writeFileSync(stamp, digest)
}

const [name, ...args] = process.argv.slice(2)
const shell = process.ppid
// The `prepare` of a global or production install inherits settings that would hide the build tools.
for (const setting of ['global', 'location', 'prefix', 'omit', 'dry_run']) delete process.env[`npm_config_${setting}`]
const node = findNode()
process.env.PATH = dirname(node) + delimiter + process.env.PATH

const lock = readFileSync(join(root, 'package-lock.json'), 'utf8')
whenChanged('node_modules/.installed', [lock], () => {
  console.error('Installing packages…')
  run(node, [
    process.env.npm_execpath,
    'install',
    '--no-save',
    '--ignore-scripts',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ])
})
whenChanged('dist/.built', [lock, ...buildInputs.flatMap((input) => describeFiles(join(root, input)))], () => {
  console.error('Building…')
  run(node, [bin('tsdown/dist/run.mjs'), '--log-level', 'warn'])
  run(node, [bin('vite/bin/vite.js'), 'build', 'web'])
})

const commands = tasks[name]
for (const command of commands.slice(0, -1)) run(node, command, 1)
if (commands.length > 0) {
  // npm moves to the checkout, but the user's file arguments are relative to where they were.
  const cwd = name === 'viva' ? (process.env.INIT_CWD ?? process.cwd()) : root
  const child = spawn(node, [...commands.at(-1), ...args], { cwd, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  // npm passes a signal only to its shell, and dash dies of it without passing it on.
  setInterval(() => process.ppid === shell || child.killed || child.kill(), 250)
  child.on('exit', (status) => process.exit(status ?? 1))
}
