import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, onTestFinished, test, vi } from 'vitest'
import { packagePath } from '../src/package-root.ts'
import { makePdf, text } from './documents/make-pdf.ts'
import { cleanEnv, temporaryFolder } from './support/app.ts'
import { databaseFor } from './support/postgres.ts'

const root = packagePath('')
// `npm test` passes its own settings down, and a user's shell would have none of them.
const env = Object.fromEntries(
  Object.entries(cleanEnv({})).filter(([name]) => !/^npm_(?!config_(?:registry|cache)$)/.test(name)),
)
const run = async (command, args, cwd, more = {}) =>
  (await promisify(execFile)(command, args, { cwd, env: { ...env, ...more }, maxBuffer: Infinity })).stdout

async function packed() {
  const folder = temporaryFolder()
  const name = await run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder], root)
  return join(folder, name.trim())
}

/** The working tree as a repository of its own, so that uncommitted work is tested too. */
async function asGitUrl() {
  const folder = temporaryFolder()
  const files = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], root)
  for (const file of files.split('\0').filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, file), join(folder, file))
  await run('git', ['init', '-q'], folder)
  await run('git', ['add', '-A'], folder)
  await run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Viva'], folder)
  return `git+${pathToFileURL(folder).href}`
}

test.each([
  ['a tarball', packed],
  ['a git URL', asGitUrl],
])(
  'installed from %s, viva reads documents and runs an interview, and moves it to PostgreSQL',
  { timeout: 600_000 },
  async (_name, source) => {
    const folder = temporaryFolder()
    await run(
      'npm',
      ['install', '--prefix', folder, '--prefer-offline', '--no-audit', '--no-fund', await source()],
      folder,
    )
    const settings = {}
    const viva = async (...args) =>
      JSON.parse(await run(join(folder, 'node_modules/.bin/viva'), [...args, '--json'], folder, settings))

    const claim = '负责订单系统重构，把下单延迟从八百毫秒降到两百毫秒。'
    writeFileSync(join(folder, 'cv.pdf'), makePdf([[text(40, 100, claim, { font: 'chinese' })]]))
    writeFileSync(join(folder, 'answers.json'), JSON.stringify(['我先排查了慢查询，再补上索引。']))
    const report = await viva('interview', '--resume', 'cv.pdf', '--title', '后端工程师', '--answers', 'answers.json')
    expect(report.questions).toMatchObject([{ claim, status: 'scored' }])

    await viva('export', 'all.jsonl.gz')
    settings.VIVA_DATABASE_URL = databaseFor()
    await viva('import', 'all.jsonl.gz')
    expect(await viva('report', report.id)).toEqual(report)

    expect((await viva('read', join(root, 'tests/documents/fixtures/photo.jpg'))).text).toContain('北辰物流')
    expect(existsSync(join(folder, 'node_modules/dsh-viva/dist/web/index.html'))).toBe(true)
    expect(existsSync(join(folder, 'node_modules/@deepseek-ai'))).toBe(false)
  },
)

test('on too old a Node, viva says how to get a newer one', async () => {
  const olderNode = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '22.18.0' })`
  await expect(run(process.execPath, ['--import', olderNode, 'bin/viva.js', 'list'], root)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/needs Node 22.19 or later, and this is Node 22.18.0.*https:\/\/nodejs.org/s),
  })
})

test('the server stops when only the npm that started it is told to', async () => {
  const args = ['start', '--silent', '--', '--no-open', '--port', '0']
  const npm = spawn('npm', args, { cwd: root, env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] })
  onTestFinished(() => {
    if (!npm.stdout.readableEnded) process.kill(-npm.pid!, 'SIGKILL')
  })
  const [greeting] = await once(npm.stdout, 'data')
  const health = new URL('/health', /http\S+/.exec(greeting)[0])
  expect((await fetch(health)).status).toBe(200)

  npm.kill()
  await vi.waitUntil(() => npm.stdout.readableEnded, 30_000)
  await expect(fetch(health)).rejects.toThrow('fetch failed')
})
