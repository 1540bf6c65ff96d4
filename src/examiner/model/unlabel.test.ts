import { expect, test } from 'vitest'
import { begin, goodAnswer, openScriptedEngine } from '../../../tests/support/engine.ts'
import { findings } from '../../../tests/support/scripted-examiner.ts'
import { settled, unlabel } from './unlabel.ts'

const meanings = new Map([
  ['C1', 'Cut the latency.'],
  ['R1', null],
  ['L2', null],
  ['[1]', 'I guessed.'],
])

test.each([
  ['How did you do C1 so fast?', 'How did you do “Cut the latency” so fast?'],
  ['关于C1，你做了什么？', '关于“Cut the latency”，你做了什么？'],
  ['C1: How did you do it (R1)?', 'How did you do it?'],
  ['你是怎么做的（C1）？', '你是怎么做的？'],
  ['You wrote C1 Cut the latency. How?', 'You wrote Cut the latency. How?'],
  ['In [1] you guess at a[1].', 'In “I guessed” you guess at a[1].'],
  ['Is the L2 cache on EC1 or C12 (L2)?', 'Is the L2 cache on EC1 or C12 (L2)?'],
  ['How does it meet R1?', null],
])('%j is shown as %j', (text, shown) => {
  expect(unlabel(text, meanings, 'Tuned the L2 cache')).toBe(shown)
})

test('a label never shows while it is being written', () => {
  const text = 'How did you do C1 (R1) in CSS?'
  const shown = Array.from(text, (_, end) => unlabel(settled(text.slice(0, end + 1)), meanings, ''))
  expect(shown.at(-1)).toBe('How did you do “Cut the latency” in CSS?')
  expect(shown.filter((soFar) => !shown.at(-1).startsWith(soFar))).toEqual([])
})

test('no label that a model copies reaches the report', async () => {
  const later = (text) => ({ kind: 'knowledge', about: 'R1', topic: 'R1', text })
  const { viva } = await openScriptedEngine({
    'first-question': () => 'Q: How did you achieve C1?\nTopic: C1',
    questions: () => JSON.stringify({ questions: ['Does R2 need an index?', 'What makes R1 hard?'].map(later) }),
    prober: () => 'NEXT',
    scorer: (request) => findings(request, () => ({ cite: [1], verdict: 'partly', reason: 'Add K2 to [1].' })),
  })
  const interview = await begin(viva, { questionCount: 2 })
  await interview.say(goodAnswer, goodAnswer)
  const { questions } = await interview.report()
  expect(questions.map(({ question }) => question)).toEqual([
    `How did you achieve “${questions[0].claim.slice(0, -1)}”?`,
    `What makes “${questions[1].requirement}” hard?`,
  ])
  expect(questions[0].findings[0].reason).toBe(
    'Add “How it was measured” to “At the time checkout timed out during sales”.',
  )
  expect(JSON.stringify(questions)).not.toMatch(/\b[CRK]\d\b/)
})
