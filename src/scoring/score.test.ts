import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checksFor } from './checks.ts'
import { defaultRubric } from './default-rubric.ts'
import { questionKinds } from './question-kind.ts'
import { scoreFindings, sum } from './score.ts'

const checksOf = (kind) =>
  checksFor({ kind, claim: null, keyPoints: [{ text: 'a' }, { text: 'b' }] }, defaultRubric, 'en')
const findingsWith = (kind, verdictOf) =>
  checksOf(kind).map(({ id }, index) => ({
    criterion: id,
    verdict: verdictOf(id, index),
    quotes: [],
    afterPrompting: false,
  }))
const scoreWith = (verdicts, kind = 'knowledge') =>
  scoreFindings(
    findingsWith(kind, (id) => verdicts[id] ?? 'met'),
    defaultRubric,
  )

const anyFindings = fc
  .tuple(
    fc.constantFrom(...questionKinds),
    fc.array(fc.constantFrom('met', 'partly', 'wrong', 'absent', 'not_assessed'), { minLength: 12, maxLength: 12 }),
  )
  .map(([kind, verdicts]) => findingsWith(kind, (_id, index) => verdicts[index]))

test('every point that is lost belongs to a finding that fell short', async () => {
  await fc.assert(
    fc.property(anyFindings, (findings) => {
      const scored = scoreFindings(findings, defaultRubric)
      fc.pre(scored !== null)
      expect(scored.score + sum(scored.findings.map(({ pointsLost }) => pointsLost))).toBeCloseTo(100)
      expect(
        scored.findings.filter(
          ({ verdict, pointsLost }) => ['met', 'not_assessed'].includes(verdict) && pointsLost !== 0,
        ),
      ).toEqual([])
    }),
  )
})

test('meeting one more check never lowers the score', async () => {
  await fc.assert(
    fc.property(anyFindings, fc.nat(5), (findings, index) => {
      fc.pre(findings[index].verdict !== 'not_assessed')
      const better = findings.with(index, { ...findings[index], verdict: 'met' })
      expect(scoreFindings(better, defaultRubric).score).toBeGreaterThanOrEqual(
        scoreFindings(findings, defaultRubric).score - 1e-9,
      )
    }),
  )
})

test('a short, correct answer to a knowledge question owes no story or figures', () => {
  expect(checksOf('knowledge').map(({ id }) => id)).toEqual([
    'key-point-1',
    'key-point-2',
    'direct',
    'why',
    'relevant',
    'clear',
  ])
  expect(scoreWith({}).score).toBe(100)
})

test('partly earns a half, by the weight of its dimension', () => {
  expect(scoreWith({ clear: 'partly' })).toMatchObject({ score: 90, dimensions: { expression: 50, depth: 100 } })
  expect(scoreWith({ 'key-point-2': 'absent' }).score).toBeCloseTo(100 - 0.6 * 0.5 * (30 + 25))
})

test('right beats fluent', () => {
  expect(scoreWith({ 'key-point-1': 'wrong' })).toMatchObject({ score: 40, cap: 'wrong', coverage: 0.5 })
  expect(scoreWith({ 'key-point-1': 'absent', 'key-point-2': 'absent' })).toMatchObject({ score: 40, cap: 'missed' })
  expect(scoreWith({ direct: 'absent', clear: 'absent' }).score).toBe(55)
})

test('a dimension that was not assessed is left out, not counted as zero', () => {
  const scored = scoreWith({ clear: 'not_assessed' })
  expect(scored.score).toBe(100)
  expect(scored.dimensions).not.toHaveProperty('expression')
  expect(
    scoreFindings(
      findingsWith('design', () => 'not_assessed'),
      defaultRubric,
    ),
  ).toBeNull()
})
