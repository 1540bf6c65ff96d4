import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readSample } from '../../src/content.ts'
import { modelEnv, startApp } from '../support/app.ts'
import { joinInterview, startInterview } from '../support/candidate.ts'
import { openEngine } from '../support/engine.ts'
import { inTurn, startWorker } from '../support/hosted.ts'
import { databaseFor, psql, startPostgres } from '../support/postgres.ts'
import { roleOf, scriptedExaminer } from '../support/scripted-examiner.ts'
import { promptOf, startScriptedModel } from '../support/scripted-model.ts'

const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 100 })
const json = async (request) => (await request).json()
const ticketIn = (request) => /ticket \w+/.exec(promptOf(request))?.[0]

async function killedAtEnd(starting) {
  const started = await starting
  onTestFinished(() => started.stop('SIGKILL'))
  return started
}

async function startModel(script) {
  const model = await startScriptedModel(script)
  onTestFinished(() => model.close())
  return Object.assign(model, { calls: (role) => model.requests.filter((request) => roleOf(request) === role) })
}

const serverOn = (VIVA_DATABASE_URL, model) =>
  killedAtEnd(startApp({ env: { VIVA_DATABASE_URL, ...(model && modelEnv(model)) } }))
const workerOn = (VIVA_DATABASE_URL, model) => killedAtEnd(startWorker({ VIVA_DATABASE_URL, ...modelEnv(model) }))

test('with one of two servers and one of two workers killed, each answer is stored once and scored once', async () => {
  const [INTERVIEWS, QUESTIONS] = [6, 3]
  const database = databaseFor()
  const script = scriptedExaminer({ prober: () => 'NEXT' })
  const scored = []
  /** Each process has a model of its own. A doomed one's hangs on its second call in that role, until the kill. */
  const processOf = async (start, doomedRole) => {
    const hung = Promise.withResolvers()
    let calls = 0
    const model = await startScriptedModel(async (request, closed) => {
      const role = roleOf(request)
      if (role === doomedRole && ++calls >= 2) {
        hung.resolve()
        return once(closed, 'abort').then(() => '')
      }
      if (role === 'scorer') await sleep(100, scored.push(ticketIn(request)))
      return script(request, closed)
    })
    const running = await start({ VIVA_DATABASE_URL: database, ...modelEnv(model) })
    onTestFinished(() => Promise.all([running.stop('SIGKILL'), model.close()]))
    return { running, model, killed: hung.promise.then(() => running.stop('SIGKILL')) }
  }
  const server = (env) => startApp({ env })
  const [doomedServer, survivor, doomedWorker] = await Promise.all([
    processOf(server, 'prober'),
    processOf(server),
    processOf(startWorker, 'scorer'),
    processOf(startWorker),
  ])
  await eventually(async () => expect((await json(fetch(`${survivor.running.url}/health`))).workers).toBe(2))
  const { api } = inTurn([doomedServer.running, survivor.running])
  const ids = []
  for (let count = 0; count < INTERVIEWS; count++)
    ids.push((await json(api('POST', 'interviews', { ...readSample('en'), questionCount: QUESTIONS }))).id)

  // Nobody holds an event stream, so nothing but the servers' own vigilance picks up what the dead one left.
  const answersOf = (id) =>
    Array.from({ length: QUESTIONS }, (_, index) => `I fixed ticket ${ids.indexOf(id)}x${index} myself.`)
  const viewWhen = (id, isReady) =>
    vi.waitUntil(async () => {
      const view = await json(api('GET', `interviews/${id}`)).catch(() => null)
      return view && isReady(view) && view
    }, 90_000)
  await Promise.all(
    ids.map(async (id) => {
      for (const text of answersOf(id)) {
        const { position } = await viewWhen(id, ({ waitingFor }) => waitingFor === 'candidate')
        // As a client does that never saw the reply.
        for (const _ of ['once', 'again'])
          expect((await api('POST', `interviews/${id}/actions`, { type: 'answer', text, position })).status).toBe(200)
      }
      await viewWhen(id, ({ status }) => status === 'ended')
    }),
  )
  await Promise.all([doomedServer.killed, doomedWorker.killed])

  for (const id of ids) {
    await eventually(async () =>
      expect(await json(api('GET', `interviews/${id}/report`))).toMatchObject({ complete: true }),
    )
    const { questions } = await json(api('GET', `interviews/${id}/report`))
    const said = questions.flatMap(({ turns }) => turns.filter(({ role }) => role === 'candidate'))
    expect(said.map(({ text }) => text)).toEqual(answersOf(id))
    const calls = await json(api('GET', `interviews/${id}/calls`))
    expect(calls.filter(({ role }) => role === 'scorer').map(({ outcome }) => outcome)).toEqual(['ok', 'ok', 'ok'])
  }
  expect([scored.length, new Set(scored).size]).toEqual([INTERVIEWS * QUESTIONS, INTERVIEWS * QUESTIONS])
  expect(survivor.model.requests.map(roleOf)).not.toContain('scorer')
})

test('two servers with no worker share the token, the settings and each interview, and pay for nothing twice', async () => {
  const database = databaseFor()
  const heard = Promise.withResolvers()
  const model = await startModel(
    scriptedExaminer({
      prober: (request) => ({
        text: (async function* () {
          if (promptOf(request).includes('And then')) return yield 'NEXT'
          yield 'ASK: And then how did you '
          // Long enough for the other server to have come round to the same task.
          await Promise.all([heard.promise, sleep(3500)])
          yield 'measure the effect?'
        })(),
      }),
    }),
  )
  const [one, other] = await Promise.all([serverOn(database), serverOn(database)])
  expect(other.token).toBe(one.token)
  await Promise.all([one.api('PUT', 'settings/consent/a.example'), other.api('PUT', 'settings/consent/b.example')])
  await one.api('PUT', 'settings/model', {
    preset: 'custom',
    url: model.url,
    model: 'scripted',
    slots: 4,
    contextTokens: 16_000,
  })
  const settings = await json(other.api('GET', 'settings'))
  expect([settings.model.model, settings.agreed.toSorted()]).toEqual(['scripted', ['a.example', 'b.example']])
  expect(settings.home).toMatch(/^postgres:\/\/127\.0\.0\.1:\d+\/viva_\w+$/)

  const here = await startInterview(one, { questionCount: 1 })
  const there = await joinInterview(other, here.id)
  there.events.on('event', ({ type, text }) => type === 'text' && text.includes('And then') && heard.resolve())
  // The answer would not fit in a notification.
  const answer = '我先加了索引。'.repeat(500)
  const { revision } = await here.say(answer)
  await eventually(() => expect(there.view.revision).toBeGreaterThanOrEqual(revision))
  expect(there.view.questions[0].turns).toEqual(here.view.questions[0].turns)
  expect(there.view.questions[0].turns[1].text).toBe(answer)
  await there.say('The second answer.')
  expect((await there.report()).complete).toBe(true)
  const paid = ['first-question', 'key-points', 'prober', 'scorer'].map((role) => model.calls(role).length)
  expect(paid).toEqual([1, 1, 2, 1])
  expect([readdirSync(one.home), readdirSync(other.home)]).toEqual([[], []])

  const deleted = new Promise((resolve) => here.events.on('event', ({ type }) => type === 'deleted' && resolve()))
  await other.api('DELETE', `interviews/${here.id}`)
  await deleted
})

test('a message too long for PostgreSQL does not take those beside it down', async () => {
  const env = { VIVA_DATABASE_URL: databaseFor() }
  const [sender, receiver] = await Promise.all([openEngine(env), openEngine(env)])
  const heard = []
  receiver.storage.cluster.subscribe(
    ({ text }) => heard.push(text.length),
    () => {},
  )
  for (const length of [1, 2000, 2700, 2]) sender.storage.cluster.publish(String(length), { text: '字'.repeat(length) })
  await eventually(() => expect(heard).toEqual([1, 2000, 2]))
})

test('a page hears of what was said while its server was not listening, and work goes on after the database crashes', async () => {
  const postgres = await startPostgres()
  onTestFinished(postgres.remove)
  const database = databaseFor('crash', postgres.url)
  const crashed = Promise.withResolvers()
  const model = await startModel(scriptedExaminer({ scorer: () => crashed.promise }))
  const [one, other] = await Promise.all([
    serverOn(database, model),
    serverOn(database, model),
    workerOn(database, model),
  ])
  const here = await startInterview(one, { questionCount: 1 })
  const there = await joinInterview(other, here.id)
  await here.myTurn()

  const dropped = psql(
    database,
    "select pg_terminate_backend(pid) from pg_stat_activity where query ilike '%listen%' and pid != pg_backend_pid()",
  )
  expect(dropped.split('\n').length).toBeGreaterThanOrEqual(3)
  await here.say('I added an index.')
  await eventually(() => expect(there.view.position).toBe(3))
  await there.say('By the dashboard.')

  await eventually(() => expect(model.calls('scorer')).toHaveLength(1))
  postgres.crash()
  crashed.resolve()
  expect((await fetch(`${one.url}/health`)).status).toBe(503)
  const refusal = await one.api('GET', `interviews/${here.id}`)
  expect([refusal.status, (await refusal.json()).error.message.en]).toEqual([
    503,
    expect.stringContaining('Cannot use the database postgres://127.0.0.1'),
  ])
  postgres.start()
  expect((await there.report()).complete).toBe(true)
  await eventually(async () =>
    expect(await json(fetch(`${one.url}/health`))).toEqual({ status: 'ok', database: 'postgres', workers: 1 }),
  )
})

test('a worker whose model is down passes its jobs on, and servers score again once the last worker has gone', async () => {
  const database = databaseFor()
  const script = scriptedExaminer({ prober: () => 'NEXT', scorer: () => sleep(200) })
  const [own, working, broken] = await Promise.all([script, script, () => ({ status: 500 })].map(startModel))
  const [app, ...workers] = await Promise.all([
    serverOn(database, own),
    workerOn(database, working),
    workerOn(database, broken),
  ])
  const interview = async () => {
    const candidate = await startInterview(app, { questionCount: 3 })
    for (const _ of [1, 2, 3]) await candidate.say('I added an index.')
    return candidate.report()
  }
  const reports = await Promise.all([interview(), interview()])
  expect(reports.map(({ complete }) => complete)).toEqual([true, true])
  expect([broken.requests.length > 0, own.calls('scorer').length]).toEqual([true, 0])

  await Promise.all(workers.map((worker) => worker.stop('SIGKILL')))
  expect((await interview()).complete).toBe(true)
  expect(own.calls('scorer')).not.toEqual([])
})

test('a worker waits for a model before it takes a job, and finishes the one in hand when it is stopped', async () => {
  const database = databaseFor()
  const stopping = Promise.withResolvers()
  const model = await startModel(scriptedExaminer({ prober: () => 'NEXT', scorer: () => stopping.promise }))
  const [app, worker] = await Promise.all([
    serverOn(database),
    killedAtEnd(startWorker({ VIVA_DATABASE_URL: database }, 'waiting for a model')),
  ])
  const workers = async () => (await json(fetch(`${app.url}/health`))).workers
  expect(await workers()).toBe(0)
  await app.api('PUT', 'settings/model', { preset: 'custom', url: model.url, model: 'scripted' })
  await eventually(async () => expect(await workers()).toBe(1))

  const candidate = await startInterview(app, { questionCount: 1 })
  await candidate.say('I added an index.')
  await eventually(() => expect(model.calls('scorer')).toHaveLength(1))
  const stopped = worker.stop()
  await worker.logged('stopping')
  stopping.resolve()
  expect(await stopped).toBe(0)
  expect(worker.lines).toContainEqual(
    expect.objectContaining({ msg: 'task', interview: candidate.id, task: 'score 0' }),
  )
  expect([(await candidate.report()).complete, model.calls('scorer').length]).toEqual([true, 1])
})
