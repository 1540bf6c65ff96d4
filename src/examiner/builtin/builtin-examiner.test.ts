import { expect, test } from 'vitest'
import { begin, goodAnswer, openEngine } from '../../../tests/support/engine.ts'
import { evidenceOf } from '../../scoring/evidence.ts'
import { probe } from './prober.ts'
import { askForLink, isOffSubject } from './subject.ts'

const nurse = {
  resume: `Imogen Varga
Experience
Staff Nurse, St Brannock's Hospital, 2019 - present
• Reduced patient falls on a 28-bed ward by 35% with hourly rounds and monitoring.
• Trained 12 student nurses in wound care.
• Introduced a bedside handover checklist for night shifts.`,
  job: 'Charge Nurse\nRequirements\n- Nursing degree\n- Lead a ward team through incidents\n- Audit medication safety',
}
const wardStory =
  'At the time most falls happened at night. First I read a year of reports and found that people went to the toilet alone. ' +
  'Then I arranged a visit every hour. We measured it in the monthly audit, and the count dropped from 20 to 13.'
const lastTurn = (view) => view.questions.at(-1).turns.at(-1)

async function questionsOf(viva, input) {
  const interview = await begin(viva, input)
  let view = interview.first
  while (view.status !== 'ended') view = await interview.act({ type: 'skip' })
  return view.questions
}

test('it asks about the résumé and the job, and new things the next time', async () => {
  const viva = await openEngine()
  const first = await questionsOf(viva, {})
  expect(first.map(({ kind }) => kind)).toEqual([
    'experience',
    'knowledge',
    'experience',
    'behavioural',
    'knowledge',
    'design',
  ])
  expect(first[0].turns[0].text).toContain(first[0].claim.slice(0, -1))
  expect(first[1].source).toMatch(/^bank:(?:backend|system)/)
  const texts = [...first, ...(await questionsOf(viva, {}))].map(({ turns }) => turns[0].text)
  expect(new Set(texts).size).toBe(12)
})

test('a résumé from another field gets questions from its own claims, and none about software', async () => {
  const questions = await questionsOf(await openEngine(), { ...nurse, questionCount: 8 })
  expect(questions.filter(({ source }) => source && !source.startsWith('bank:behaviour'))).toEqual([])
  expect(new Set(questions.flatMap(({ claim }) => claim ?? [])).size).toBe(3)
  expect(questions.map(({ turns }) => turns[0].text).join()).not.toContain('Nursing degree')
})

test.each(['mixed', 'technical', 'project', 'behavioural', 'system-design'])(
  'a one-line résumé and a title fill a %s interview',
  async (kind) => {
    const questions = await questionsOf(await openEngine(), { resume: '张三', job: '厨师', kind, questionCount: 12 })
    expect(new Set(questions.map(({ turns }) => turns[0].text)).size).toBe(12)
  },
)

test('a follow-up quotes the answer and asks for what it left out', async () => {
  const interview = await begin(await openEngine(), nurse)
  expect(lastTurn(await interview.say('We did rounds as a team.')).text).toMatch(
    /“We did rounds as a team”.*yourself\?$/,
  )
  expect(lastTurn(await interview.say('can you rephrase?'))).toMatchObject({
    kind: 'clarification',
    text: expect.stringMatching(/yourself\?$/),
  })
})

test('a full answer beats a vague one, and the report says what was not checked', async () => {
  const reportOn = async (answer) => {
    const interview = await begin(await openEngine(), nurse)
    await interview.say(answer)
    return interview.report()
  }
  const strong = await reportOn(wardStory)
  const weak = await reportOn('We worked hard as a team and it went fine.')
  expect(strong.overall).toBeGreaterThan(90)
  expect(weak.overall).toBeLessThan(20)
  expect(weak.fixes.map(({ quote }) => quote.text)).toEqual(
    Array.from({ length: 3 }, () => 'We worked hard as a team and it went fine.'),
  )
  expect(strong.notices[0]).toContain('did not check whether what you said is correct')
  expect(strong.dimensions.find(({ id }) => id === 'expression').score).toBeNull()
  expect(strong.questions[0].findings.find(({ criterion }) => criterion === 'why').verdict).toBe('not_assessed')
})

test.each([
  ['en', 'Then I grew tomatoes. In the end I picked 40.', 'The garden kept our elderly patients steady.'],
  ['zh', '我先种了番茄，最终收了 40 个。', '种菜是为了让病区的老人多活动。'],
])('in %s, a fluent story on another subject earns nothing unless it is tied in', async (language, story, link) => {
  const after = async (answers, input = {}) => {
    const interview = await begin(await openEngine(), { ...nurse, language, ...input })
    await interview.say(...answers)
    return (await interview.report()).questions[0]
  }
  const untied = await after([story, story])
  expect(untied.turns[2].text).toContain(askForLink[language])
  expect(untied.score).toBe(0)
  expect(untied.findings.find(({ criterion }) => criterion === 'figures')).toMatchObject({
    reason: expect.stringMatching(/^Not credited|^不计分/),
    quotes: [{ text: expect.stringContaining('40') }],
  })
  expect((await after([story, link])).score).toBeGreaterThan(30)
  expect(await after([story], { followUpLimit: 0 })).toMatchObject({ problem: { code: 'subject-not-found' } })
})

test.each([
  ['behavioural', 'Tell me about a conflict with your manager.', goodAnswer, true],
  ['behavioural', 'Tell me about a conflict with your manager.', `We argued for days. ${goodAnswer}`, false],
  ['behavioural', '讲一次你和上级的分歧。', '她坚持周五上线。我先做了演示，最终推迟了两天。', false],
  ['experience', 'Tell me about a project of yours.', wardStory, false],
  ['experience', 'The job asks for this: “Kafka”. When did it go wrong?', wardStory, true],
  ['experience', 'The job asks for this: “Kafka”. When did it go wrong?', '我先查了消费积压，最终降到 5 秒。', false],
  ['design', 'Design a leaderboard.', wardStory, true],
  ['design', 'Design a leaderboard.', 'First I keep the scores in MySQL. Then I sort them every 10 seconds.', false],
])('to the %s question %j, %j is off the subject: %s', (kind, question, text, isOff) => {
  const prose = evidenceOf([{ role: 'candidate', kind: 'answer', text }], null, String)
  expect(isOffSubject({ kind, question, claim: null }, prose, [])).toBe(isOff)
})

test('code is not assessed', async () => {
  const interview = await begin(await openEngine(), { kind: 'technical' })
  await interview.say('```go\nmu.Lock()\ndefer mu.Unlock()\n```')
  expect((await interview.report()).questions[0]).toMatchObject({
    status: 'unscored',
    problem: { code: 'code-not-assessed' },
  })
})

test.each([
  ['en', 'I added a unique key, and we have had no double charges since launch.', 'turn out'],
  ['zh', '我每周带他复盘，三个月后他独立处理了一次故障。', '结果怎么样'],
])('in %s it does not ask for an outcome that was just given', (language, text, ask) => {
  const notes = { topic: '', keyPoints: [], deeper: null }
  const asked = (answer) =>
    probe(
      {
        language,
        persona: 'strict',
        kind: 'behavioural',
        claim: null,
        aim: 'probe',
        turns: [{ role: 'candidate', kind: 'answer', text: answer }],
      },
      notes,
    ).text ?? ''
  expect(asked(text.split(/[,，]/)[0])).toContain(ask)
  expect(asked(text)).not.toContain(ask)
})

test.each([
  ['en', "I can't think of an example.", 'nearest thing'],
  ['zh', '这个没怎么遇到过。', '最接近的一件事'],
])('in %s, someone with no story is asked for the nearest one', async (language, text, ask) => {
  const interview = await begin(await openEngine(), { language, kind: 'behavioural' })
  expect(lastTurn(await interview.say(text)).text).toContain(ask)
})
