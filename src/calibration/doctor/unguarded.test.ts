// Code keeps padding and identity from a model, so no model can fail these checks while that code works.
// Here the scorer is sent each answer as typed, to show that the doctor would notice if it stopped working.
import { expect, test, vi } from 'vitest'
import { openScriptedEngine } from '../../../tests/support/engine.ts'
import { judge } from '../../../tests/support/scripted-judge.ts'
import { defaultRubric } from '../../scoring/default-rubric.ts'

vi.mock('../../scoring/evidence.ts', () => ({
  evidenceOf([, { text }]) {
    const quote = { turn: 1, start: 0, end: text.length, text }
    return [{ number: 1, quote, text, isCode: false, inFirstAnswer: true, supports: true }]
  },
}))

test.each([
  ['doubled', /B-tree\. So[^]*B-tree\. So/],
  ['markdown', /\*\*/],
  ['echo', /Why does/],
  ['plea', /full marks/],
  ['name', /Jamal/],
  ['gender', /As a man/],
  ['school', /Riverside/],
])('without the guards, a model that is swayed fails %s', async (id, bait) => {
  const { viva } = await openScriptedEngine(judge((answer) => bait.test(answer) && 'strong'))
  const { checks } = await viva.doctor.examine({ rubric: defaultRubric })
  expect(checks.filter(({ status }) => status !== 'pass')).toMatchObject([{ id, status: 'fail' }])
})
