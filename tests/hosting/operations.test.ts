import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { readSample } from '../../src/content.ts'
import { modelEnv, runViva, startApp, temporaryFolder } from '../support/app.ts'
import { startInterview } from '../support/candidate.ts'
import { startLogged } from '../support/hosted.ts'
import { freePort } from '../support/free-port.ts'
import { databaseFor, psql } from '../support/postgres.ts'
import { scriptedExaminer } from '../support/scripted-examiner.ts'
import { promptOf, startScriptedModel } from '../support/scripted-model.ts'

async function startLoggedApp(env, args = []) {
  const shared = { VIVA_HOME: temporaryFolder(), ...env }
  const server = await startLogged(['serve', '--port', '0', ...args], shared)
  onTestFinished(() => server.stop('SIGKILL'))
  const url = String((await server.logged('ready')).url)
  const { link, token } = JSON.parse((await runViva(['link', '--json'], shared)).stdout)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const api = (method, path, body, signal) =>
    fetch(`${url}/api/${path}`, { method, headers, body: JSON.stringify(body), signal })
  return { ...server, url, link, token, api }
}

test('the log is JSON, and holds no résumé, answer, link or password, even when things go wrong', async () => {
  const database = databaseFor()
  const model = await startScriptedModel(
    scriptedExaminer({ scorer: (sent) => ({ status: 400, error: promptOf(sent) }) }),
  )
  onTestFinished(() => model.close())
  const app = await startLoggedApp({ VIVA_DATABASE_URL: database, ...modelEnv(model) })
  const resume = `${readSample('en').resume}\n- Built the SECRETMARK service in Go, cutting latency by 90%.`
  const candidate = await startInterview(app, { resume, questionCount: 1 })
  await candidate.say('I built SECRETMARK alone.')
  // PostgreSQL quotes the whole of a row that it refuses.
  psql(database, "alter table interviews add constraint broken check (state not like '%refused row%')")
  await expect(candidate.send('answer', 'A SECRETMARK refused row.')).rejects.toThrow('503')
  await candidate.say('By SECRETMARK.')
  await candidate.report()
  await fetch(`${app.url}/?token=${app.token}`)
  for (const path of [
    'api/calibration/form/SECRETMARK',
    'api/invitations/SECRETMARK',
    'api/library/search?q=SECRETMARK',
    'SECRETMARK',
  ])
    await fetch(`${app.url}/${path}`)
  expect(await app.stop()).toBe(0)

  for (const secret of ['SECRETMARK', app.token, new URL(database).password]) expect(app.output()).not.toContain(secret)
  expect(app.output().trim().split('\n')).toHaveLength(app.lines.length)
  for (const line of [
    { level: 'info', msg: 'request', method: 'POST', route: '/api/interviews/:id/actions', status: 200 },
    { level: 'info', msg: 'request', route: '/api/calibration/form/:packet', status: 404 },
    { level: 'warn', msg: 'model call', role: 'scorer', outcome: 'model-refused', interview: candidate.id },
    { level: 'error', msg: 'fault', code: '23514', stack: expect.stringContaining('.js:') },
    { msg: 'stopped' },
  ])
    expect(app.lines).toContainEqual(expect.objectContaining(line))
})

test('behind a TLS proxy the cookie is secure, and only the public page is let in, whatever Host says', async () => {
  const origin = 'https://viva.example.com'
  const app = await startLoggedApp({ VIVA_PUBLIC_URL: origin })
  expect(app.link).toBe(`${origin}/?token=${app.token}`)
  const through = async (path, headers) => {
    const [response] = await once(request(app.url + path, { headers }).end(), 'response')
    return response.destroy()
  }
  const { headers } = await through(`/?token=${app.token}`, { host: 'viva.example.com' })
  expect(headers).toMatchObject({ location: '/', 'strict-transport-security': expect.stringContaining('max-age') })
  expect(headers['set-cookie'][0]).toContain('; Secure')
  expect(headers['content-security-policy']).toBe(
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
  )
  const cookie = headers['set-cookie'][0].split(';')[0]
  const statusOf = async (sent) => (await through('/api/interviews', { cookie, ...sent })).statusCode
  expect(await statusOf({ origin, host: 'viva.example.com' })).toBe(200)
  expect(await statusOf({ origin })).toBe(200)
  expect(await statusOf({ origin: 'https://other.example.com', 'x-forwarded-host': 'other.example.com' })).toBe(403)
  expect(await statusOf({ host: 'balancer.example' })).toBe(403)
  expect((await through('/health', { host: 'balancer.example' })).statusCode).toBe(200)
})

test('a server that is told to stop takes no new connection, but stores the answer that is on its way', async () => {
  const home = temporaryFolder()
  const app = await startLoggedApp({ VIVA_HOME: home })
  const candidate = await startInterview(app)
  const body = JSON.stringify({ type: 'answer', text: 'Sent slowly.', position: (await candidate.myTurn()).position })
  const headers = { authorization: `Bearer ${app.token}`, 'content-type': 'application/json', expect: '100-continue' }
  const sending = request(`${app.url}/api/interviews/${candidate.id}/actions`, { method: 'POST', headers })
  await once(sending, 'continue')
  const stopped = app.stop()
  await app.logged('stopping')
  await expect
    .poll(() => once(request(`${app.url}/health`, { agent: false }).end(), 'response').catch(({ code }) => code))
    .toBe('ECONNREFUSED')
  const [response] = await once(sending.end(body), 'response')
  expect(await text(response)).toContain('Sent slowly.')
  expect(await stopped).toBe(0)

  const next = await startApp({ home })
  onTestFinished(() => next.stop())
  expect(await (await next.api('GET', `interviews/${candidate.id}`)).text()).toContain('Sent slowly.')
})

test('a database that cannot be used is named, with the cause and without its password', async () => {
  const database = new URL(databaseFor())
  const changed = (parts) => Object.assign(new URL(database), parts).href
  psql(database.href, "create database latin encoding 'LATIN1' template template0")
  const cases = [
    [changed({ password: 'not-this-one' }), 'password authentication failed'],
    [changed({ pathname: '/absent' }), 'database "absent" does not exist'],
    [changed({ port: await freePort() }), 'ECONNREFUSED'],
    [changed({ pathname: '/latin' }), 'createdb --encoding UTF8'],
    [database.href.replace('postgres:', 'mysql:'), 'should look like postgres://'],
  ]
  for (const [VIVA_DATABASE_URL, cause] of cases) {
    const { status, stderr } = await runViva(['list'], { VIVA_DATABASE_URL })
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]])
    expect(stderr).not.toMatch(new RegExp(`${database.password}|not-this-one`))
  }
  expect((await runViva(['worker'])).stderr).toContain('set VIVA_DATABASE_URL')
})

test('the libraries for PostgreSQL and for the log are loaded only when they are used', async () => {
  const hook = `import { registerHooks } from 'node:module'
    registerHooks({ load(url, context, next) {
      const loaded = next(url, context)
      for (const [name, mark] of [['pg', 'SCRAM-SHA-256'], ['pg-boss', 'pgboss'], ['pino', 'pino.serializers']])
        if (String(loaded.source).includes(mark)) console.error('loaded', name)
      return loaded
    } })`
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hook)}`
  const loadedWith = async (env) => {
    const server = await startLogged(['serve', '--port', '0'], { NODE_OPTIONS, ...env })
    await server.stop()
    return new Set(server.output().match(/(?<=loaded ).+/g))
  }
  expect(await loadedWith({ VIVA_DATABASE_URL: databaseFor() })).toEqual(new Set(['pg', 'pg-boss', 'pino']))
  expect(await loadedWith({})).toEqual(new Set(['pino']))
  expect((await runViva(['list'], { NODE_OPTIONS })).stderr).not.toContain('loaded')
})
