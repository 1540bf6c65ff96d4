import { once } from 'node:events'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { filesHolding } from '../../tests/support/app.ts'
import { begin, goodAnswer, openEngine, openScriptedEngine } from '../../tests/support/engine.ts'
import { isOnPostgres } from '../../tests/support/postgres.ts'
import { findings, scriptedExaminer } from '../../tests/support/scripted-examiner.ts'
import { promptOf } from '../../tests/support/scripted-model.ts'
import { readSample } from '../content.ts'
import { reportMarkdown } from '../report/markdown.ts'
import { reportSchema } from '../report/report.ts'
import { estimateTokens } from '../text/tokens.ts'
import { newInterviewSchema } from './options.ts'

const down = () => ({ status: 500, error: 'out of memory' })
/** On PostgreSQL no file is kept, and the report is written out on request. */
const savedReport = async ({ home, interviews }, id) =>
  isOnPostgres ? reportMarkdown(await interviews.report(id)) : readFileSync(home.pathOf(`${id}/report.md`), 'utf8')
const lastTurn = (view) => view.questions.at(-1).turns.at(-1)

test.each(['en', 'zh'])(
  'a whole interview in %s asks the planned questions, and saves a report whose quotes are exact',
  async (language) => {
    const { viva, prompts } = await openScriptedEngine()
    const interview = await begin(viva, { ...readSample(language), questionCount: 3 })
    expect(interview.first.options.language).toBe(language)
    const view = await interview.say(
      ...Array.from({ length: 6 }, (_, index) => `  第 ${index} 次 😀。\r\nI added index ${index}. `),
    )
    expect(view.status).toBe('ended')

    const report = reportSchema.parse(await interview.report())
    expect(report).toMatchObject({ examiner: 'model', models: ['scripted'], complete: true, counts: { scored: 3 } })
    for (const [index, { question, turns, findings, followUps }] of report.questions.entries()) {
      expect(followUps).toBe(1)
      expect(turns[1].text).toBe(`  第 ${2 * index} 次 😀。\r\nI added index ${2 * index}. `)
      expect(
        prompts('scorer')
          .filter((prompt) => prompt.includes(question))
          .at(-1),
      ).toContain(`index ${2 * index}.`)
      for (const { turn, start, end, text } of findings.flatMap(({ quotes }) => quotes))
        expect(turns[turn].text.slice(start, end)).toBe(text)
    }
    expect(await savedReport(viva, interview.id)).toContain(`${report.overall} / 100`)
  },
)

test('the first question streams, and reasoning is never shown', async () => {
  const text = ['Maybe ask about Go.', ' Q: draft?</thi', 'nk>\nQ', ': How did', ' the cache work?', '\nTopic: Caching']
  const { viva } = await openScriptedEngine({ 'first-question': () => ({ text }) })
  const { id } = await viva.interviews.start(newInterviewSchema.parse(readSample('en')))
  const streamed = []
  const view = await viva.interviews.turnOver(id, (event) => event.type === 'text' && streamed.push(event.text))
  expect([...new Set(streamed)]).toEqual(['How did', 'How did the cache work?'])
  expect(view.questions[0]).toMatchObject({ topic: 'Caching', claim: expect.stringMatching(/^(?:Cut|Designed) /) })
})

test('a question is asked as soon as it is whole, while the rest are still being written', async () => {
  const questions = (_request, closed) => ({
    text: (async function* () {
      yield '{"questions":[{"kind":"knowledge","about":"R1","topic":"Locks","text":"When does a lock expire?"},{"kind":"desi'
      await once(closed, 'abort')
    })(),
  })
  const { viva } = await openScriptedEngine({ questions })
  const interview = await begin(viva)
  expect(lastTurn(await interview.act({ type: 'skip' })).text).toBe('When does a lock expire?')
})

test('procedural replies are recorded as such, and are not scored', async () => {
  const { viva, prompts } = await openScriptedEngine()
  const interview = await begin(viva, { questionCount: 4, warmUp: true })
  await interview.say('I am a backend engineer.', '下一题', 'can you rephrase?')
  expect((await interview.say('pause')).status).toBe('paused')
  await interview.say(goodAnswer, 'end the interview')

  const report = await interview.report()
  expect(report.questions.map(({ status }) => status)).toEqual(['skipped', 'scored'])
  expect(report.questions[1].turns.map(({ kind }) => kind)).toEqual([
    'question',
    'request',
    'clarification',
    'request',
    'answer',
    'follow-up',
    'request',
  ])
  expect(prompts('scorer').join()).not.toMatch(/rephrase|pause|end the interview|backend engineer\./)
  expect(report).toMatchObject({
    complete: false,
    overall: Math.round(report.questions[1].score / 2),
    counts: { unasked: 2 },
  })
  expect(report.warmUp).toHaveLength(2)
})

test('a model that repeats itself gets no question in twice, within an interview or across two', async () => {
  const same = (text) => ({ kind: 'knowledge', about: 'R1', topic: 'Locks', text })
  const { viva } = await openScriptedEngine({
    'first-question': () => 'Q: How did the checkout cache work?',
    questions: () =>
      JSON.stringify({
        questions: ['So how did the checkout cache work?', 'When does a lock expire?', 'When does a lock expire ?'].map(
          same,
        ),
      }),
  })
  const interview = await begin(viva)
  const view = await interview.say('skip', 'skip')
  expect(view.questions.map(({ turns }) => turns[0].text)).toEqual([
    'How did the checkout cache work?',
    'When does a lock expire?',
  ])
  expect(view.problem.code).toBe('model-repeats')
  expect((await begin(viva)).first).toMatchObject({ questions: [], problem: { code: 'model-repeats' } })
})

test('a failure at the start is shown by name, never hidden behind stock questions, and can be retried', async () => {
  const { viva, model } = await openScriptedEngine({ 'first-question': () => ({ status: 401, error: 'wrong key' }) })
  const interview = await begin(viva)
  expect(interview.first.questions).toEqual([])
  expect(interview.first.problem.message.en).toContain(
    `${new URL(model.url).host} refused the request (401: wrong key)`,
  )
  model.script = scriptedExaminer()
  expect((await interview.act({ type: 'retry' })).questions).toHaveLength(1)
})

test('"ok" with the model down is unscored, a skip beside it makes no zero, and a retry scores it', async () => {
  const { viva, model } = await openScriptedEngine()
  const interview = await begin(viva, { questionCount: 2 })
  await viva.interviews.settled(interview.id)
  const working = model.script
  model.script = down
  expect(await interview.say('ok')).toMatchObject({ problem: { code: 'model-refused' }, canSkip: true })
  await interview.act({ type: 'skip' })
  await interview.act({ type: 'skip' })

  const failed = await interview.report()
  expect(failed).toMatchObject({
    overall: null,
    examiner: 'model',
    questions: [{ status: 'unscored', score: null }, { status: 'skipped' }],
  })
  expect(failed.dimensions.map(({ score }) => score)).toEqual([null, null, null, null])
  model.script = working
  await interview.act({ type: 'retry' })
  expect(await interview.report()).toMatchObject({ overall: 0, complete: true })
  expect(await savedReport(viva, interview.id)).toContain('Total: 0 / 100')
})

test("a prober's rubbish costs a follow-up, and never the interview", async () => {
  const { viva } = await openScriptedEngine({ prober: () => 'As an AI, I find that a fine answer.' })
  const view = await (await begin(viva)).say(goodAnswer)
  expect(view.questions.map(({ turns }) => turns.length)).toEqual([2, 1])
})

test('no prompt outgrows the context, whatever the size of the résumé, the job and the answers', async () => {
  const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')
  const citeFirstShown = (request) =>
    findings(request, () => ({ cite: [Number(/^\[(\d+)/m.exec(promptOf(request))[1])], verdict: 'met' }))
  const { viva, model } = await openScriptedEngine({
    prober: (request) => `ASK: 还有呢，例如${request.messages[1].content.length}？`,
    scorer: citeFirstShown,
  })
  const interview = await begin(viva, {
    resume: `工作经历\n${lines(4000, (index) => `- 负责第 ${index} 号支付系统的重构，把延迟降低了三成，并带教新人。`)}`,
    job: `工程师\n任职要求\n${lines(300, (index) => `- 熟悉第 ${index} 类支付系统，${'并且理解其中的取舍'.repeat(30)}`)}`,
    questionCount: 12,
  })
  await interview.say(...[1, 2, 3].map((turn) => lines(700, (index) => `第 ${turn} 轮第 ${index} 步我迁移了一张表。`)))
  expect((await interview.report()).counts.scored).toBe(1)
  const sizes = model.requests.map(
    ({ messages, max_tokens }) => estimateTokens(messages[0].content + messages[1].content) + max_tokens,
  )
  expect(Math.max(...sizes)).toBeLessThanOrEqual(4096)
})

test('deleting removes the bytes, also while the model is at work', async () => {
  const { viva, prompts } = await openScriptedEngine({
    scorer: (request, closed) =>
      JSON.stringify(request).includes('HANG') ? once(closed, 'abort').then(() => '') : undefined,
  })
  const resume = `${readSample('en').resume}\n- Built the SECRETMARK payment service in Go, cutting latency by 90%.`
  const done = await begin(viva, { resume })
  await done.say('I built SECRETMARK alone.')
  await done.report()
  const busy = await begin(viva, { resume })
  await busy.say('HANG on SECRETMARK.', 'skip')
  await vi.waitFor(() => expect(prompts('scorer').join()).toContain('HANG'), 20_000)
  expect(filesHolding(viva.home.path, 'SECRETMARK')).toContain(isOnPostgres ? 'database' : 'report.md')

  for (const { id } of [done, busy]) await viva.interviews.delete(id)
  expect(filesHolding(viva.home.path, 'SECRETMARK')).toEqual([])
  await expect(viva.interviews.view(done.id)).rejects.toMatchObject({ kind: 'missing' })
})

test('the database file is for its owner alone', async () => {
  const { home } = await openEngine({ VIVA_DATABASE_URL: '' })
  expect(statSync(home.pathOf('viva.db')).mode & 0o777).toBe(0o600)
})

test('purging erases only what is older than the retention period', async () => {
  const viva = await openEngine()
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 31 * 86_400_000 })
  const old = await begin(viva)
  await old.report()
  vi.useRealTimers()
  const recent = await begin(viva)

  await viva.interviews.purge(30)
  expect((await viva.interviews.list({ limit: 10 })).map(({ id }) => id)).toEqual([recent.id])
  expect(existsSync(viva.home.pathOf(old.id))).toBe(false)
})

test('of two tabs that answer at once, one is taken and the other is told', async () => {
  const viva = await openEngine()
  const other = await openEngine({ VIVA_HOME: viva.home.path })
  const { id } = await begin(viva)
  const sent = await Promise.allSettled(
    [viva, other].map(({ interviews }, tab) =>
      interviews.act(id, { type: 'answer', text: `Tab ${tab}.`, position: 1 }),
    ),
  )
  expect(sent.map(({ status, reason }) => reason?.code ?? status).toSorted((a, b) => a.localeCompare(b))).toEqual([
    'fulfilled',
    'out-of-turn',
  ])
  expect(
    (await other.interviews.turnOver(id)).questions[0].turns.filter(({ role }) => role === 'candidate'),
  ).toHaveLength(1)
})
