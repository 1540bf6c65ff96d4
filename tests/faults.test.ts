// Interviews on a server that is killed at random, with a model that fails at random. The seed fixes
// the choices; what they land on varies with timing. VIVA_FAULT_INTERVIEWS=200 gives the long run.
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import PQueue from 'p-queue'
import { expect, onTestFinished, test } from 'vitest'
import { readSample } from '../src/content.ts'
import { startApp } from './support/app.ts'
import { isOnPostgres } from './support/postgres.ts'
import { findings, roleOf, scriptedExaminer } from './support/scripted-examiner.ts'
import { promptOf, startScriptedModel } from './support/scripted-model.ts'

const INTERVIEWS = Number(process.env.VIVA_FAULT_INTERVIEWS ?? 8)
const QUESTIONS = 3

async function seeded(arbitrary) {
  const values = await fc.sample(fc.noBias(arbitrary), { seed: 2027, numRuns: 4999 })
  let drawn = 0
  return () => values[drawn++ % values.length]
}

const noise = await seeded(fc.oneof(fc.string({ unit: 'grapheme' }), fc.json()))
const fullMarks = (request, cite = 1) => findings(request, () => ({ cite: [cite], verdict: 'met' }))
const faults = {
  silent: async (_request, closed) => once(closed, 'abort').then(() => ''),
  cut: (request) => ({ text: fullMarks(request), cut: true }),
  outOfTokens: (request) => ({ text: fullMarks(request).slice(0, -30), finish: 'length' }),
  rateLimited: () => ({ status: 429, headers: { 'retry-after': '0' } }),
  broken: () => ({ status: 500 }),
  empty: () => '',
  emptyObject: () => '{}',
  miscited: (request) => fullMarks(request, 99),
  rubbish: () => noise(),
}

/** When it works it gives full marks, so any lower score came from a fault. */
async function startFaultyModel() {
  const nextFault = await seeded(fc.option(fc.constantFrom(...Object.keys(faults)), { freq: 2 }))
  const healthy = scriptedExaminer({ scorer: (request) => fullMarks(request) })
  const state = { isFaulty: true, faults: 0, properlyScored: new Set() }
  const model = await startScriptedModel((request, closed) => {
    const fault = state.isFaulty && nextFault()
    state.faults += fault ? 1 : 0
    if (fault) return faults[fault](request, closed)
    if (roleOf(request) === 'scorer') state.properlyScored.add(/ticket \w+/.exec(promptOf(request))[0])
    return healthy(request, closed)
  })
  onTestFinished(() => model.close())
  return Object.assign(state, { url: model.url })
}

const settingsFor = (url, timeoutSeconds) => ({ preset: 'custom', url, model: 'scripted', slots: 4, timeoutSeconds })

async function startDoomedApp(url) {
  let app = await startApp()
  const { home, port } = app
  await app.api('PUT', 'settings/model', settingsFor(url, 1))
  const lifetime = await seeded(fc.integer({ min: 20, max: 2500 }))
  const state = { isDoomed: true, kills: 0 }
  const killing = (async () => {
    for (await sleep(200); state.isDoomed; await sleep(lifetime())) {
      await app.stop('SIGKILL')
      state.kills += 1
      app = await startApp({ home, port })
    }
  })()
  onTestFinished(async () => {
    state.isDoomed = false
    await killing
    await app.stop()
  })
  /** Sends the same request until it is answered, as a client on a bad line would. */
  async function ask(method, path, body?) {
    for (; ; await sleep(50)) {
      const reply = await app
        .api(method, path, body)
        .then(async (response) => ({ status: response.status, body: await response.json() }))
        .catch(() => null)
      if (!reply) continue
      expect(reply.status, JSON.stringify(reply.body)).toBeLessThan(300)
      return reply.body
    }
  }
  return Object.assign(state, { home, ask })
}

async function reportOf(app, id) {
  for (; ; await sleep(50)) {
    const report = await app.ask('GET', `interviews/${id}/report`)
    if (!report.pending) return report
  }
}

async function sitInterview(app, number) {
  const input = { ...readSample(number % 2 ? 'zh' : 'en'), questionCount: QUESTIONS }
  const { id } = await app.ask('POST', 'interviews', input)
  const accepted = []
  for (; ; await sleep(30)) {
    const { status, problem, waitingFor, position } = await app.ask('GET', `interviews/${id}`)
    if (status === 'ended') return { id, accepted, report: await reportOf(app, id) }
    if (problem) await app.ask('POST', `interviews/${id}/actions`, { type: 'retry' })
    else if (waitingFor === 'candidate') {
      const text = `I traced ticket n${number}p${position} to a missing index and added one.`
      await app.ask('POST', `interviews/${id}/actions`, { type: 'answer', text, position })
      accepted.push(text)
    }
  }
}

const answersIn = ({ turns }) => turns.filter(({ kind }) => kind === 'answer').map(({ text }) => text)

test(
  `${INTERVIEWS} interviews under kills and model faults lose nothing, all end, and get no score from a failure`,
  { timeout: 120_000 + INTERVIEWS * 10_000 },
  async ({ annotate }) => {
    const model = await startFaultyModel()
    const app = await startDoomedApp(model.url)
    const interviews = await new PQueue({ concurrency: 8 }).addAll(
      Array.from({ length: INTERVIEWS }, (_, number) => () => sitInterview(app, number)),
    )
    const questions = interviews.flatMap(({ report }) => report.questions)
    const unscored = questions.filter(({ status }) => status === 'unscored')
    await annotate(
      `${app.kills} kills, ${model.faults} model faults, ${unscored.length} of ${questions.length} unscored`,
    )

    expect(Math.min(app.kills, model.faults)).toBeGreaterThan(0)
    expect(questions).toHaveLength(INTERVIEWS * QUESTIONS)
    for (const { accepted, report } of interviews) expect(report.questions.flatMap(answersIn)).toEqual(accepted)
    for (const question of questions) {
      const wasJudged = model.properlyScored.has(/ticket \w+/.exec(answersIn(question)[0])[0])
      const outcomes = [{ status: 'unscored', score: null, hasCause: true }]
      if (wasJudged) outcomes.push({ status: 'scored', score: 100, hasCause: false })
      const { status, score, problem } = question
      expect(outcomes).toContainEqual({ status, score, hasCause: problem !== null })
    }

    model.isFaulty = false
    app.isDoomed = false
    await app.ask('PUT', 'settings/model', settingsFor(model.url, 60))
    for (const { id } of interviews) {
      await app.ask('POST', `interviews/${id}/actions`, { type: 'retry' })
      expect(await reportOf(app, id)).toMatchObject({ overall: 100, complete: true })
      if (isOnPostgres) continue
      await expect.poll(() => existsSync(join(app.home, id, 'report.md'))).toBe(true)
    }
  },
)
