import { expect, test } from 'vitest'
import { begin, goodAnswer, openEngine, openScriptedEngine } from '../../tests/support/engine.ts'
import { findings } from '../../tests/support/scripted-examiner.ts'
import { promptOf } from '../../tests/support/scripted-model.ts'
import { reportMarkdown } from '../report/markdown.ts'

const all = (verdict) => (request) => findings(request, () => ({ cite: [4], verdict, reason: 'Second thoughts.' }))
const first = (request) =>
  findings(request, (check) => ({
    cite: [1],
    verdict: check.startsWith('K') ? 'partly' : 'met',
    reason: 'First thoughts.',
  }))

async function scored(second) {
  const scorer = (request) => (promptOf(request).includes('particular care') ? second(request) : first(request))
  const { viva, prompts } = await openScriptedEngine({ scorer, prober: () => 'NEXT' })
  const candidate = await begin(viva, { questionCount: 1 })
  await candidate.say(goodAnswer)
  const report = await candidate.report()
  const dispute = (objection = {}) =>
    viva.interviews.dispute(report.id, { question: 1, criterion: 'key-point-2', ...objection })
  return { viva, prompts, report, dispute }
}
const verdictsOf = ({ questions }) =>
  Object.fromEntries(questions[0].findings.map(({ criterion, verdict }) => [criterion, verdict]))

test('a dispute changes that finding alone, and the report keeps both results', async () => {
  const { viva, report, dispute } = await scored(all('met'))
  const after = await dispute({ quote: 'on the dashboard', note: 'I named the dashboard.' })
  expect(verdictsOf(after)).toEqual({ ...verdictsOf(report), 'key-point-2': 'met' })
  expect(after.overall).toBeGreaterThan(report.overall)
  expect(after.overallBeforeDisputes).toBe(report.overall)
  expect(after.questions[0].disputes).toMatchObject([
    {
      note: 'I named the dashboard.',
      before: { score: report.overall, finding: { verdict: 'partly' } },
      after: { score: after.overall, finding: { verdict: 'met', quotes: [{ text: expect.stringContaining('p99') }] } },
    },
  ])
  expect(reportMarkdown(after)).toContain('I named the dashboard')
  await viva.interviews.settled(report.id)
  expect(await viva.interviews.list({ limit: 1 })).toMatchObject([{ overall: after.overall }])
})

test('a second result counts when it is lower, and there is no third', async () => {
  const { report, dispute } = await scored(all('wrong'))
  expect((await dispute()).overall).toBeLessThan(report.overall)
  await expect(dispute()).rejects.toMatchObject({ code: 'already-disputed' })
})

test('two disputes of one finding at once count once', async () => {
  const { viva, report, dispute } = await scored(all('partly'))
  await Promise.allSettled([dispute(), dispute()])
  expect((await viva.interviews.report(report.id)).questions[0].disputes).toHaveLength(1)
})

test('the scorer is told where to look, and neither the argument nor its first verdict', async () => {
  const { prompts, dispute } = await scored(all('met'))
  await dispute({ quote: 'on the dashboard', note: 'You owe me this one.' })
  const second = prompts('scorer').at(-1)
  expect(second).toMatch(/particular care over K2[^]*Read \[4\] closely/)
  expect(second).not.toMatch(/You owe me|First thoughts/)
})

test.each([
  [{ question: 2 }, 'not-disputable'],
  [{ question: 0 }, 'not-disputable'],
  [{ criterion: 'charm' }, 'not-disputable'],
  [{ criterion: 'outcome' }, 'not-disputable'],
  [{ quote: 'I also ran a load test' }, 'quote-not-in-answer'],
])('%j is refused before any model call', async (objection, code) => {
  const { prompts, dispute } = await scored(all('met'))
  await expect(dispute(objection)).rejects.toMatchObject({ code })
  expect(prompts('scorer')).toHaveLength(1)
})

test('a failed second look changes nothing, and may be tried again', async () => {
  let reply = () => 'No JSON here.'
  const { viva, report, dispute } = await scored((request) => reply(request))
  await expect(dispute()).rejects.toHaveProperty('code')
  expect(await viva.interviews.report(report.id)).toEqual(report)
  reply = all('met')
  expect((await dispute()).questions[0].disputes).toHaveLength(1)
})

test('raters are compared with the scores from before any dispute', async () => {
  const { viva, report, dispute } = await scored(all('met'))
  await dispute()
  const { ai_scores } = await viva.calibration.reveal((await viva.calibration.exportPacket(report.id)).packet_id)
  expect(ai_scores).toEqual(Object.fromEntries(report.dimensions.map(({ id, score }) => [id, score])))
})

test('the built-in examiner gives the same result, and the objection is kept', async () => {
  const viva = await openEngine()
  const candidate = await begin(viva, { questionCount: 1 })
  await candidate.say('We tuned the checkout service a little.')
  const { id, overall, questions } = await candidate.report()
  const { criterion } = questions[0].findings.find(({ verdict }) => verdict === 'absent')
  const after = await viva.interviews.dispute(id, { question: 1, criterion, note: 'Unfair.' })
  expect(after).toMatchObject({ overall, questions: [{ disputes: [{ note: 'Unfair.' }] }] })
})
