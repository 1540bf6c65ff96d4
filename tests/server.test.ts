import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { modelEnv, runViva, startApp } from './support/app.ts'
import { joinInterview, startInterview } from './support/candidate.ts'
import { isOnPostgres } from './support/postgres.ts'
import { roleOf, scriptedExaminer } from './support/scripted-examiner.ts'
import { startScriptedModel } from './support/scripted-model.ts'

let app
beforeAll(async () => {
  app = await startApp()
})
afterAll(() => app.stop())

/** `fetch` would not send a forged Host, nor a path as it is written. */
async function rawStatus(path, headers = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port: app.port, path, headers }).end(), 'response')
  response.resume()
  return response.statusCode
}

async function startOwnApp(options) {
  const own = await startApp(options)
  onTestFinished(() => own.stop())
  return own
}

test("every described route needs the owner's token, unless it says otherwise", async () => {
  const { id } = await startInterview(app)
  const { paths } = await (await fetch(`${app.url}/api/openapi.json`)).json()
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { security }]) =>
      security ? [] : [[method.toUpperCase(), path.replace(/{\w+}/g, id)]],
    ),
  )
  expect(routes).toContainEqual(['GET', `/interviews/${id}/report`])
  for (const [method, path] of routes) {
    const response = await fetch(`${app.url}/api${path}`, { method, headers: { authorization: 'Bearer guess' } })
    expect(response.status, `${method} ${path}`).toBe(401)
  }
})

test('the printed link is traded for a cookie that scripts cannot read', async () => {
  const response = await fetch(`${app.link}&lang=zh`, { redirect: 'manual' })
  const [cookie] = response.headers.getSetCookie()
  expect(response.headers.get('location')).toBe('/?lang=zh')
  expect(cookie).toMatch(/HttpOnly; SameSite=Strict/)
  expect(await rawStatus('/api/interviews', { cookie: cookie.split(';')[0] })).toBe(200)
  expect((await fetch(`${app.url}/?token=guess`, { redirect: 'manual' })).headers.getSetCookie()).toEqual([])
})

test('another name or another site is refused, even with the token', async () => {
  const authorization = `Bearer ${app.token}`
  expect(await rawStatus('/api/interviews', { authorization, host: `rebound.example:${app.port}` })).toBe(403)
  expect(await rawStatus('/api/interviews', { authorization, origin: 'http://127.0.0.1:1' })).toBe(403)
  expect(await rawStatus('/api/interviews', { authorization, origin: 'null' })).toBe(403)
  expect(await rawStatus('/api/interviews', { authorization, origin: app.url })).toBe(200)
})

test.each(['/../cli.js', '/%2e%2e/cli.js', '/assets/..%2f..%2fcli.js', '/..\\cli.js'])(
  '%s does not leave the folder of pages',
  async (path) => {
    expect([400, 404]).toContain(await rawStatus(path))
  },
)

test.each([
  [{ resume: ' \n', job: 'Cook' }, 400, 'The résumé is empty'],
  [{ resume: 'A cook', job: 'x'.repeat(100_001) }, 413, 'over the limit of 100,000'],
  [{ resume: 'A cook', job: 'Cook', questionCount: 99 }, 400, 'questionCount'],
  [{ resume: 'A cook', job: 'Cook', examiner: 'model' }, 400, 'needs a model'],
])('a bad request names its cause', async (body, status, cause) => {
  const response = await app.api('POST', 'interviews', body)
  expect(response.status).toBe(status)
  expect((await response.json()).error.message.en).toContain(cause)
})

test('a port in use is named', async () => {
  const { status, stderr } = await runViva(['serve', '--no-open', '--port', String(app.port)])
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${app.port} is in use`)])
})

test('an ephemeral server writes nothing, not even an upload', async () => {
  const own = await startOwnApp({ args: ['--ephemeral'] })
  const upload = {
    method: 'POST',
    headers: { authorization: `Bearer ${own.token}` },
    body: 'Ada Brandt\nBuilt a payment service.',
  }
  expect(await (await fetch(`${own.url}/api/documents?name=cv.txt`, upload)).text()).toMatch(
    /event: document\n.*Built a payment service/,
  )
  await own.api('PUT', 'settings/consent/example.com')
  const candidate = await startInterview(own, { questionCount: 1 })
  await candidate.say('skip')
  expect((await candidate.report()).complete).toBe(true)
  await own.stop()
  expect(readdirSync(own.home)).toEqual([])
})

test('killed while probing and again while scoring, the server loses nothing and finishes the report', async () => {
  let hanging = 'prober'
  const script = scriptedExaminer()
  const hung = []
  const model = await startScriptedModel(async (sent, closed) => {
    if (roleOf(sent) === hanging && hung.push(hanging)) await once(closed, 'abort')
    return script(sent, closed)
  })
  onTestFinished(() => model.close())
  const killOnceHung = async (running, next) => {
    await vi.waitFor(() => expect(hung).toContain(hanging), 30_000)
    await running.stop('SIGKILL')
    hanging = next
    return startOwnApp({ env: modelEnv(model), home: running.home })
  }

  const first = await startOwnApp({ env: modelEnv(model) })
  const before = await startInterview(first, { questionCount: 1 })
  await before.myTurn()
  await before.send('answer', 'I added an index.')

  const second = await killOnceHung(first, 'scorer')
  const after = await joinInterview(second, before.id)
  expect((await after.say('By the dashboard.')).status).toBe('ended')
  expect(await (await second.api('GET', `interviews/${before.id}/report`)).json()).toMatchObject({
    pending: true,
    overall: null,
  })

  // Nobody opens the interview this time: starting the server is enough.
  const third = await killOnceHung(second, null)
  // Asking for the report starts no work.
  const saved = async () =>
    isOnPostgres
      ? (await third.api('GET', `interviews/${before.id}/report.md`)).text()
      : readFileSync(join(third.home, before.id, 'report.md'), 'utf8')
  await vi.waitFor(async () => expect(await saved()).toContain('Covers 1 of 1 question.'), 30_000)
  const { questions } = await (await joinInterview(third, before.id)).report()
  expect(questions[0].turns.filter(({ kind }) => kind === 'answer').map(({ text }) => text)).toEqual([
    'I added an index.',
    'By the dashboard.',
  ])
})
