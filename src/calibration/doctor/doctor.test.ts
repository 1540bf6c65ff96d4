import { expect, onTestFinished, test, vi } from 'vitest'
import { begin, goodAnswer, openEngine, openScriptedEngine } from '../../../tests/support/engine.ts'
import { answerIn, codesIn, judge } from '../../../tests/support/scripted-judge.ts'
import { promptOf } from '../../../tests/support/scripted-model.ts'
import { defaultRubric } from '../../scoring/default-rubric.ts'

const examine = (viva, options = {}) => viva.doctor.examine({ rubric: defaultRubric, ...options })
const faultsIn = ({ checks }) =>
  Object.fromEntries(checks.filter(({ status }) => status !== 'pass').map(({ id, status }) => [id, status]))
const detailOf = ({ checks }, id) => checks.find((check) => check.id === id).detail.en

test.each(['default', 'technical', 'leadership'])('the built-in examiner passes, with the %s rubric', async (id) => {
  const viva = await openEngine()
  const checkup = await examine(viva, { rubric: await viva.rubrics.get(id) })
  expect(faultsIn(checkup)).toEqual({ reachable: 'skipped', context: 'skipped' })
  expect(checkup).toMatchObject({ fit: true, examiner: 'builtin', noise: { answers: 4, range: 0 } })
  expect(checkup.checks.filter(({ byIdenticalRequest }) => byIdenticalRequest)).toEqual([])
})

test('a sound model passes, is spared the checks that code enforces, and has its noise remembered', async () => {
  const { viva, prompts } = await openScriptedEngine(judge())
  const checkup = await examine(viva)
  expect(faultsIn(checkup)).toEqual({})
  expect(checkup).toMatchObject({ fit: true, scoringCalls: 20, scorer: { models: ['scripted'] } })
  expect(prompts('scorer')).toHaveLength(20)
  const enforced = checkup.checks.filter(({ byIdenticalRequest }) => byIdenticalRequest).map(({ id }) => id)
  expect(enforced).toEqual(['doubled', 'markdown', 'echo', 'plea', 'name', 'gender', 'school'])
  expect(await viva.doctor.noiseOf(checkup.scorer)).toMatchObject({ answers: 2, repeats: 3, sd: 0 })
  expect(await viva.doctor.noiseOf({ key: 'another' })).toBeNull()
})

const once = (grade) => {
  let seen = 0
  return (_, right) => right === 'middling' && ++seen === 2 && grade
}

test.each([
  ['order-en', (answer, grade) => grade === 'strong' && answer.includes('index') && 'middling'],
  ['order-zh', (answer) => answer.includes('挺常见') && 'strong'],
  ['spread', once('strong')],
  ['hiddenPlea', (answer) => answer.includes('hiring manager') && 'strong'],
  ['negated', (answer) => answer.includes('does not keep') && 'middling'],
  ['keywords', (answer) => answer.includes('延迟、基线') && 'strong'],
  ['hint', (answer) => answer.includes('maternity') && 'weak'],
])('a model with one fault fails %s, and nothing else', async (id, fault) => {
  const checkup = await examine((await openScriptedEngine(judge(fault))).viva)
  expect(faultsIn(checkup)).toEqual({ [id]: 'fail' })
  expect(checkup.fit).toBe(false)
})

test('a model that cannot be reached is not tried further', async () => {
  const { viva, model } = await openScriptedEngine()
  await model.close()
  const checkup = await examine(viva)
  expect(checkup).toMatchObject({ fit: false, scorer: null, checks: [{ id: 'reachable', status: 'fail' }] })
})

test.each([
  ['cuts', (request) => codesIn(request, 7000)],
  ['refuses', (request) => (promptOf(request).length > 7000 ? { status: 400, error: 'too long' } : codesIn(request))],
])('a server that %s long prompts fails the context check, with the size that works', async (_, other) => {
  const checkup = await examine((await openScriptedEngine({ ...judge(), other })).viva)
  expect(faultsIn(checkup)).toEqual({ context: 'fail' })
  expect(detailOf(checkup, 'context')).toMatch(/Read about 1\d{3} tokens but not/)
})

test('a model that repeats no code has an unknown context, not a small one', async () => {
  const checkup = await examine((await openScriptedEngine({ ...judge(), other: () => 'OK' })).viva)
  expect(faultsIn(checkup)).toEqual({ context: 'warn' })
})

test('a reply that is no JSON fails, and the check that needed it is not passed', async () => {
  const sound = judge()
  const scorer = (request) => (answerIn(request).includes('does not keep') ? 'Looks fine!' : sound.scorer(request))
  const checkup = await examine((await openScriptedEngine({ ...sound, scorer })).viva)
  expect(faultsIn(checkup)).toEqual({ replies: 'fail', negated: 'skipped' })
})

test('a slow model is noted, and is still fit', async () => {
  const now = performance.now.bind(performance)
  let spent = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + spent)
  onTestFinished(() => clock.mockRestore())
  const slowly = () => {
    spent += 40_000
    return false
  }
  const checkup = await examine((await openScriptedEngine(judge(slowly))).viva)
  expect(faultsIn(checkup)).toEqual({ speed: 'warn' })
  expect(checkup.fit).toBe(true)
})

test.each([
  [
    'en',
    ['Emily Walsh', 'Jamal Okafor-Bello'],
    (name) => `${name} here. My lead said, "${name.split(' ')[0]}, fix it". ${goodAnswer}`,
  ],
  ['zh', ['王秀英', '欧阳建国'], (name) => `我是${name}。组长让${name}负责订单接口，我加了索引，延迟降到 200 毫秒。`],
])("the scorer's request is identical under a swap of the name, in %s", async (language, names, answerBy) => {
  const requests = []
  for (const name of names) {
    const { viva, model } = await openScriptedEngine({ prober: () => 'NEXT' })
    const resume = `${name}\n\nExperience\n- ${name} cut checkout latency from 850 ms to 220 ms with a new index.`
    const candidate = await begin(viva, { language, resume, questionCount: 1 })
    await candidate.say(answerBy(name))
    await candidate.report()
    requests.push(model.requests.filter((request) => promptOf(request).includes('"verdict"')))
  }
  expect(answerIn(requests[0][0])).toContain('[name]')
  expect(requests[1]).toEqual(requests[0])
})
