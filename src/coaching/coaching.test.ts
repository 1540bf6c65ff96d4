import { expect, test } from 'vitest'
import { filesHolding } from '../../tests/support/app.ts'
import { begin, goodAnswer, openEngine, openScriptedEngine } from '../../tests/support/engine.ts'
import { letDaysPass, strongAnswerTo, weakAnswer } from '../../tests/support/practice.ts'
import { findings } from '../../tests/support/scripted-examiner.ts'
import { promptOf } from '../../tests/support/scripted-model.ts'
import { readSample } from '../content.ts'
import { newInterview } from '../interview/new-interview.ts'
import { newInterviewSchema } from '../interview/options.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'

const { signal } = new AbortController()

/** Gives each question one answer, and returns the report. */
async function finish({ interviews }, { id }, answerTo) {
  for (let view = await interviews.turnOver(id); view.status !== 'ended'; view = await interviews.turnOver(id)) {
    const text = answerTo(view.questions.at(-1).turns[0].text)
    await interviews.act(id, { type: 'answer', text, position: view.position })
  }
  await interviews.settled(id)
  return interviews.report(id)
}
const sit = async (viva, answerTo, input = {}) =>
  finish(viva, await begin(viva, { followUpLimit: 0, ...input }), answerTo)
const placeIn = ({ id }, number = 1) => ({ interviewId: id, number })
const mapOf = async ({ progress }) => progress.readiness((await progress.today()).targets[0].id)

/** Credits an answer only if it has the good answer's words. */
const scorer = (request) =>
  findings(request, () => ({
    cite: [1],
    verdict: promptOf(request).includes('profiled') ? 'met' : 'partly',
    reason: 'Thin.',
  }))

test.each(['en', 'zh'])('interviews in %s reach every line of the map, and repeat no question', async (language) => {
  const viva = await openEngine()
  const asked = []
  for (let count = 0; count < 7; count++)
    asked.push(...(await sit(viva, () => weakAnswer, { language })).questions.map(({ question }) => question))
  expect(new Set(asked).size).toBe(42)
  expect((await mapOf(viva)).counts).toMatchObject({ untested: 0, covered: 0 })
})

test('the next interview returns to what was weak, and leaves what held', async () => {
  const viva = await openEngine()
  const isOnKafka = (question) => question.includes('nightly batches')
  const answerTo = (question) => (isOnKafka(question) ? weakAnswer : strongAnswerTo(question))
  await sit(viva, answerTo, { kind: 'project', questionCount: 7 })
  const { target, items } = await mapOf(viva)
  expect(items.filter(({ type, status }) => type === 'claim' && status !== 'covered')).toMatchObject([
    { status: 'weak' },
  ])
  const { id } = await viva.coach.nextInterview(target.id)
  expect((await viva.interviews.turnOver(id)).questions[0].claim).toSatisfy(isOnKafka)
})

test("a story about another of the résumé's claims covers nothing, and is not on the sheet under this one", async () => {
  const viva = await openEngine()
  const story = (question) =>
    `${strongAnswerTo(question)} That is how I cut the checkout API p99 latency from 850 ms to 220 ms with a Redis cache.`
  const { questions } = await sit(viva, story, { kind: 'project', questionCount: 7 })
  expect(questions.find(({ claim }) => claim?.includes('nightly batches')).score).toBeGreaterThan(75)
  const { target, items } = await mapOf(viva)
  const statusOf = (words) => items.find(({ text }) => text.includes(words)).status
  expect([statusOf('850 ms'), statusOf('nightly batches')]).toEqual(['covered', 'untested'])
  expect(JSON.stringify((await viva.progress.sheet(target.id)).stories)).not.toContain('Kafka')
})

test("a model's questioner is told what is pressing, and no score", async () => {
  const { viva, prompts } = await openScriptedEngine({ scorer })
  await sit(viva, () => goodAnswer, { questionCount: 2 })
  expect(prompts('questions')[0]).not.toContain('Untested or weak')
  const defended = (await mapOf(viva)).items.filter(({ status }) => status === 'defended').map(({ text }) => text)
  await sit(viva, () => goodAnswer, { questionCount: 2 })
  const prompt = prompts('questions').at(-1)
  const pressing = /ask about these first: (.*)/.exec(prompt)[1].split(' ')
  const subjects = pressing.map((label) => new RegExp(`\n${label} (.*)`).exec(prompt)[1])
  expect(defended.length).toBeGreaterThan(1)
  expect(subjects.length).toBeGreaterThan(5)
  expect(subjects.filter((subject) => defended.some((text) => subject.includes(text)))).toEqual([])
})

test("a model's change is an improvement only once the doctor has measured it, and never against another scorer", async () => {
  const { viva } = await openScriptedEngine({ scorer })
  const first = await sit(viva, () => weakAnswer, { questionCount: 4 })
  await sit(viva, () => goodAnswer, { questionCount: 4 })
  const again = await finish(viva, await viva.coach.retry(placeIn(first)), () => goodAnswer)
  const verdicts = async () => [
    (await mapOf(viva)).trends.at(-1).measures[0].change.verdict,
    (await viva.progress.question(placeIn(again))).comparison.change.verdict,
  ]
  expect(await verdicts()).toEqual(['unmeasured', 'unmeasured'])
  await viva.doctor.examine({ rubric: defaultRubric })
  expect(await verdicts()).toEqual(['better', 'better'])

  await sit(viva, strongAnswerTo, { examiner: 'builtin' })
  await sit(viva, strongAnswerTo, { examiner: 'builtin', rubric: 'technical' })
  expect((await mapOf(viva)).trends.map(({ points }) => points.length)).toEqual([1, 1, 2])
  const byRules = await finish(viva, await viva.coach.retry(placeIn(again), 'builtin'), () => goodAnswer)
  expect((await viva.progress.question(placeIn(byRules))).comparison.change.verdict).toBe('unlike')
})

test("the chart's points are the reports' scores, skips included", async () => {
  const viva = await openEngine()
  let count = 0
  const report = await sit(viva, (question) => [strongAnswerTo(question), 'skip', goodAnswer][count++ % 3])
  const [{ points, measures }] = (await mapOf(viva)).trends
  const scores = measures.map(({ id }) => (id ? report.dimensions.find((one) => one.id === id).score : report.overall))
  expect(points).toMatchObject([{ scores }])
})

test('an interview counts once it has ended with an answer, and is charted from half-way', async () => {
  const viva = await openEngine()
  const endAfter = async (...answers) => {
    const interview = await begin(viva, { questionCount: 4, followUpLimit: 0 })
    await interview.say(...answers)
    await interview.act({ type: 'end' })
    await viva.interviews.settled(interview.id)
  }
  await endAfter()
  await endAfter(weakAnswer)
  await begin(viva)
  await begin(viva, { job: 'Head nurse' })
  expect(await viva.progress.today()).toMatchObject({
    hasPractisedToday: false,
    isOutsideBank: false,
    dueCount: 1,
    targets: [{ interviews: 1 }, { title: 'Head nurse', interviews: 0 }],
  })
  expect(await mapOf(viva)).toMatchObject({ trends: [], endedEarly: 1 })
  expect((await viva.progress.everything()).interviews).toMatchObject([{ answered: 1 }])

  await endAfter(weakAnswer, weakAnswer)
  expect((await viva.progress.today()).hasPractisedToday).toBe(true)
  expect(await mapOf(viva)).toMatchObject({ target: { interviews: 2 }, trends: [{ interviews: 1 }], endedEarly: 1 })
})

test("the sheet's likely questions draw on the library", async () => {
  const viva = await openEngine()
  await sit(viva, () => weakAnswer, { job: 'Ward manager', questionCount: 1 })
  const question = 'How does a ward manager plan a night rota?'
  await viva.library.upload('mine.csv', Buffer.from(`question,answer\n${question},By the acuity of the patients.`))
  const { targets, isOutsideBank } = await viva.progress.today()
  expect(isOutsideBank).toBe(true)
  expect((await viva.progress.sheet(targets[0].id)).likelyQuestions).toContain(question)
})

test('help is for practice only, marks the attempt, and reaches neither the prober nor the scorer', async () => {
  const { viva, prompts } = await openScriptedEngine({ scorer })
  const interview = await begin(viva, { questionCount: 1 })
  await expect(interview.act({ type: 'reference' })).rejects.toMatchObject({ code: 'no-help' })
  await interview.say(weakAnswer)
  await interview.report()

  const retry = await viva.coach.retry(placeIn(interview))
  expect((await viva.coach.retry(placeIn(interview))).id).toBe(retry.id)
  expect(JSON.stringify(retry)).not.toContain('How it was measured')
  expect((await viva.interviews.act(retry.id, { type: 'hint' })).help.hints).toEqual(['The starting point'])
  expect((await viva.interviews.act(retry.id, { type: 'reference' })).help.reference).toContain('How it was measured')
  const report = await finish(viva, retry, () => goodAnswer)
  expect(report).toMatchObject({ overall: 100, notices: [expect.stringContaining('reference answer')] })
  expect(prompts('prober').join()).not.toContain('How it was measured')
  expect((await viva.progress.question(placeIn(retry))).comparison.change.verdict).toBe('assisted')
  expect((await mapOf(viva)).counts.defended).toBe(0)
})

test('a drill needs no résumé, a typed plea for a hint counts as one, and its weak questions come back', async () => {
  const viva = await openEngine()
  const drill = await viva.coach.drill({ topic: '消息队列', seniority: 'mid' })
  await viva.interviews.act(drill.id, { type: 'answer', text: '给点提示吧', position: drill.position })
  const { questions } = await finish(viva, drill, () => '不知道')
  expect(questions.map(({ assisted, source }) => [assisted, source])).toEqual([
    ['hint', expect.stringMatching(/^bank:/)],
    [null, expect.stringMatching(/^bank:/)],
  ])
  expect(await viva.progress.today()).toMatchObject({ targets: [], dueCount: 2 })
  await expect(viva.coach.drill({ topic: 'wound care', seniority: 'mid' })).rejects.toThrow('no question on')
  expect(await viva.interviews.list({ limit: 9 })).toHaveLength(1)
})

test('a question can be taken out of the drills and put back, and a date brings it forward', async () => {
  const viva = await openEngine()
  const { progress, coach } = viva
  const place = placeIn(await sit(viva, () => weakAnswer, { questionCount: 1 }))
  await coach.setRetired(place, true)
  const retry = await finish(viva, await coach.retry(place), strongAnswerTo)
  expect(await progress.today()).toMatchObject({ dueCount: 0, next: null })
  await coach.setRetired(placeIn(retry), false)
  await letDaysPass(viva, 10)
  await finish(viva, await coach.retry(place), strongAnswerTo)
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)
  expect((await progress.today('UTC')).next.dueOn > inDays(1)).toBe(true)
  await coach.setDate((await mapOf(viva)).target.id, inDays(2))
  expect(await progress.today('UTC')).toMatchObject({ next: { dueOn: inDays(1) }, targets: [{ daysLeft: 2 }] })
})

test('a retry that is finished days after it was begun counts from its end', async () => {
  const viva = await openEngine()
  const retry = await viva.coach.retry(placeIn(await sit(viva, () => weakAnswer, { questionCount: 1 })))
  await viva.interviews.settled(retry.id)
  await letDaysPass(viva, 30)
  await finish(viva, retry, strongAnswerTo)
  expect(await viva.progress.today()).toMatchObject({ dueCount: 0, next: { count: 1 } })
})

test('deleting an interview erases its retries, rewrites and debrief from the disk', async () => {
  const { viva } = await openScriptedEngine({ other: () => `${goodAnswer} Axolotl [F1] [VERDICT:proceed]` })
  const report = await sit(viva, () => goodAnswer, { questionCount: 1 })
  const retry = await finish(viva, await viva.coach.retry(placeIn(report)), () => `${goodAnswer} Axolotl.`)
  const third = await finish(viva, await viva.coach.retry(placeIn(retry)), () => `${goodAnswer} Axolotl.`)
  await viva.coach.rewrite(placeIn(report), signal)
  await (
    await viva.coach.convene(report.id)
  )(signal)
  await viva.interviews.delete(retry.id)
  expect((await viva.progress.question(placeIn(third))).attempts).toHaveLength(2)

  expect(filesHolding(viva.home.path, 'Axolotl')).not.toEqual([])
  await viva.interviews.delete(report.id)
  expect(filesHolding(viva.home.path, 'Axolotl')).toEqual([])
  expect(await viva.progress.everything()).toEqual({ interviews: [], readiness: [], due: [] })
})

test("a target's date goes with its last interview", async () => {
  const viva = await openEngine()
  const [first, second] = [await begin(viva), await begin(viva)]
  const [target] = (await viva.progress.today()).targets
  await viva.coach.setDate(target.id, '2099-12-31')
  await viva.interviews.delete(first.id)
  expect((await viva.progress.today()).targets).toMatchObject([{ date: '2099-12-31' }])
  await viva.interviews.delete(second.id)
  expect(filesHolding(viva.home.path, '2099-12-31')).toEqual([])
})

test("a screened candidate's interview never enters coaching", async () => {
  const viva = await openEngine()
  const input = newInterviewSchema.parse({ ...readSample('en'), questionCount: 1, followUpLimit: 0 })
  const { setup, ...rest } = newInterview(input, 'builtin')
  const opened = await viva.interviews.open({ ...rest, setup: { ...setup, openingId: 'o' } }, readSample('en'))
  const place = placeIn(await finish(viva, opened, () => weakAnswer))
  expect(await viva.progress.today()).toMatchObject({ hasHistory: false, dueCount: 0 })
  const { coach, progress } = viva
  for (const attempt of [
    () => coach.retry(place),
    () => coach.rewrite(place, signal),
    () => coach.convene(opened.id),
    () => coach.setRetired(place, true),
    () => progress.question(place),
  ])
    await expect(attempt()).rejects.toMatchObject({ kind: 'missing' })
})

test("without a model, a better answer is the candidate's own sentences, in order, with blanks", async () => {
  const viva = await openEngine()
  const resume = 'Experience\n- Cut checkout latency from 850 ms to 220 ms with an index.'
  const interview = await begin(viva, { resume, questionCount: 1 })
  await interview.say('Um, good question. I added an index. As a result it fell to 220 ms.')
  await interview.say('Before that, customers complained daily.', 'Not really, it was obvious.')
  await interview.report()
  const { paragraphs } = (await viva.progress.question(placeIn(interview))).arranged
  expect(
    paragraphs.map((parts) => parts.map(({ type, text }) => (type === 'text' ? text : `[${text}]`)).join('')),
  ).toEqual([
    'I added an index. Before that, customers complained daily. ',
    '[How the cause was found]',
    '[How the result was measured]',
    'As a result it fell to 220 ms. ',
  ])
})

test("a rewrite that is not the candidate's story is refused, and one without blanks gets them, with what it added marked", async () => {
  const replies = [
    'I am sorry, but that request cannot be fulfilled.',
    `${goodAnswer} The board praised my bold leadership publicly.`,
  ]
  const { viva } = await openScriptedEngine({ other: () => replies.shift() })
  const place = placeIn(await sit(viva, () => goodAnswer, { questionCount: 1 }))
  await expect(viva.coach.rewrite(place, signal)).rejects.toMatchObject({ kind: 'unavailable' })
  const { paragraphs } = await viva.coach.rewrite(place, signal)
  expect(paragraphs.flat().filter(({ type }) => type !== 'text')).toEqual([
    { type: 'added', text: 'The board praised my bold leadership publicly.' },
    { type: 'blank', text: 'How it was measured' },
  ])
})

test.each(['en', 'zh'])(
  'the panel cites real findings, fits the context, and changes nothing (%s)',
  async (language) => {
    const filler = (language === 'zh' ? '这一点值得再讨论。' : 'This deserves more thought. ').repeat(80)
    const { viva, prompts } = await openScriptedEngine({
      other: (request) =>
        /"peer"|“peer”/.test(promptOf(request))
          ? promptOf(request).includes(language === 'zh' ? '照抄' : 'do not copy')
            ? 'They seem nice. [STANCE:support]'
            : /\nF1 .*/.exec(promptOf(request))[0]
          : `Clear start (F1, F999). They lied [F998]. I would score it 95. ${filler}\n[STANCE:object]\n[VERDICT:revise]`,
    })
    const report = await sit(viva, () => `I am Maya Okafor, 林晓舟. ${goodAnswer}`, { language, questionCount: 8 })
    const debrief = await (await viva.coach.convene(report.id))(signal)

    expect(debrief.remarks.map(({ speaker }) => speaker)).toEqual([
      'manager',
      'sceptic',
      'manager',
      'sceptic',
      'moderator',
    ])
    expect(debrief.remarks[0].text).toMatch(/^Clear start \[F1\]\. (?:This|这)/)
    expect(debrief).toMatchObject({ silent: ['peer'], findings: [{ label: 'F1', number: 1 }] })
    expect(prompts('other').join()).not.toMatch(language === 'zh' ? /林晓舟/ : /Okafor/)
    expect(await viva.interviews.report(report.id)).toEqual(report)
    expect((await viva.interviews.calls(report.id)).filter(({ role }) => role === 'coach')).toHaveLength(9)

    expect(await viva.coach.lastDebrief(report.id)).toEqual(debrief)
    await viva.interviews.dispute(report.id, { question: 1, criterion: 'key-point-2' })
    expect(await viva.coach.lastDebrief(report.id)).toBeNull()
  },
)

test("a model's failure in a debrief is reported, and rules never stand in", async () => {
  const { viva } = await openScriptedEngine({ other: () => ({ status: 401, text: '' }) })
  const { id } = await sit(viva, () => goodAnswer, { questionCount: 1 })
  await expect((await viva.coach.convene(id))(signal)).rejects.toMatchObject({ code: expect.stringMatching(/^model-/) })
  expect(await viva.coach.lastDebrief(id)).toBeNull()
})
