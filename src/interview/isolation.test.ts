import { expect, onTestFinished, test } from 'vitest'
import { begin, openScriptedEngine } from '../../tests/support/engine.ts'
import { findings } from '../../tests/support/scripted-examiner.ts'
import { promptOf } from '../../tests/support/scripted-model.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'

const resume = `# Zelda Quillfeather
zelda@example.com

## Experience
### Engineer, UNDERMARK Ltd, 2020 – 2024
- Cut the latency of payment checkout by 60% with a QUOTEDMARK cache.
- Organised the RESUMEMARK reading group for the office.

## Skills
SKILLMARK, Go`
const job =
  'Payments engineer\nRequirements\n- Run payment checkout at low latency, REQUIREMENTMARK\n- Know OTHERDUTYMARK well'

const markers = {
  resume: ['RESUMEMARK', 'SKILLMARK', 'UNDERMARK'],
  quotedClaim: ['QUOTEDMARK'],
  job: ['OTHERDUTYMARK'],
  requirement: ['REQUIREMENTMARK'],
  rubric: ['RUBRICMARK'],
  answer: ['ANSWERMARK'],
  name: ['Zelda', 'Quillfeather'],
  contact: ['zelda@example.com'],
  persona: ['You are strict'],
  keyPoint: ['KEYPOINTMARK'],
  otherQuestion: ['OTHERQUESTIONMARK'],
  otherTitle: ['TITLEMARK'],
  finding: ['FINDINGMARK'],
}

test('each role is sent only what it may see', async () => {
  const [criterion] = defaultRubric.dimensions[0].criteria
  const { check } = criterion
  criterion.check = { en: 'RUBRICMARK', zh: 'RUBRICMARK' }
  onTestFinished(() => void (criterion.check = check))

  const later = ['What is an OTHERQUESTIONMARK lock for?', 'Which spare subject remains?']
  const { viva, prompts, model } = await openScriptedEngine({
    'first-question': () => 'Q: How did the FIRSTMARK cache work?\nTopic: Caching',
    questions: () =>
      JSON.stringify({
        questions: later.map((text) => ({ kind: 'knowledge', about: 'R1', topic: 'TITLEMARK', text })),
      }),
    'key-points': () => '{"points":["KEYPOINTMARK one","KEYPOINTMARK two"]}',
    scorer: (request) => findings(request, () => ({ cite: [1], verdict: 'partly', reason: 'FINDINGMARK' })),
  })
  const interview = await begin(viva, { resume, job, questionCount: 2, persona: 'strict' })
  for (const text of [
    'I am Zelda Quillfeather, and I wrote the ANSWERMARK layer.',
    'By ANSWERMARK graphs.',
    'It is for locks.',
  ]) {
    await viva.interviews.settled(interview.id)
    await interview.say(text)
  }
  const report = await interview.report()

  const seenIn = (texts) =>
    Object.keys(markers).filter((name) => markers[name].some((marker) => texts.join().includes(marker)))
  const aboutFirst = (role) => prompts(role).filter((prompt) => prompt.includes('FIRSTMARK'))
  expect(seenIn([...prompts('first-question'), ...prompts('questions')])).toEqual([
    'resume',
    'quotedClaim',
    'job',
    'requirement',
  ])
  expect(seenIn(aboutFirst('key-points'))).toEqual(['requirement'])
  expect(seenIn([...aboutFirst('prober'), ...aboutFirst('warm-up')])).toEqual([
    'quotedClaim',
    'answer',
    'name',
    'persona',
    'otherTitle',
  ])
  expect(seenIn(aboutFirst('scorer'))).toEqual(['quotedClaim', 'requirement', 'rubric', 'answer', 'keyPoint'])
  // Nothing of the first exchange, or of its score, reaches the calls about the second. `job` is its own requirement.
  const aboutSecond = ['key-points', 'prober', 'scorer']
    .flatMap(prompts)
    .filter((prompt) => prompt.includes('OTHERQUESTIONMARK'))
  expect(seenIn(aboutSecond)).toEqual(['job', 'rubric', 'persona', 'keyPoint', 'otherQuestion'])

  const calls = await viva.interviews.calls(interview.id)
  const recorded = calls.map(({ system, user }) => `${system}\n${user}`)
  expect(
    model.requests
      .map((request) => promptOf({ ...request, messages: request.messages.slice(0, 2) }))
      .filter((sent) => !recorded.includes(sent)),
  ).toEqual([])
  expect(report.promptVersions).toEqual([calls.find(({ role }) => role === 'scorer').promptVersion])
})
