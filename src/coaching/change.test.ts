import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { changeAcrossQuestions, changeOnOneQuestion, NO_NOISE, tAt } from './change.ts'

test.each([
  [3, 3.182],
  [5, 2.571],
  [10, 2.228],
  [30, 2.042],
])('t at %i degrees of freedom is within 1%% of the table', (freedom, tabled) => {
  expect(Math.abs(tAt(freedom) / tabled - 1)).toBeLessThan(0.01)
})

test("on one question, a change must exceed the scorer's measured noise", () => {
  expect(changeOnOneQuestion(60, 68, { sd: 2, range: 8 })).toEqual({ difference: 8, margin: 8, verdict: 'unclear' })
  expect(changeOnOneQuestion(60, 69, { sd: 2, range: 8 }).verdict).toBe('better')
  expect(changeOnOneQuestion(60, 72, { sd: 5, range: 8 })).toMatchObject({ margin: 14, verdict: 'unclear' })
  expect(changeOnOneQuestion(60, 55, NO_NOISE).verdict).toBe('worse')
  expect(changeOnOneQuestion(0, 100, null)).toEqual({ difference: 100, margin: null, verdict: 'unmeasured' })
})

test('across questions, their own spread counts, even under a scorer without noise', () => {
  expect(changeAcrossQuestions([20, 40, 60, 80], [40, 60, 80, 100], NO_NOISE)).toEqual({
    difference: 20,
    margin: 45,
    verdict: 'unclear',
  })
  expect(changeAcrossQuestions([50, 50, 50, 50], [55, 55, 55, 55], NO_NOISE).verdict).toBe('unclear')
  expect(changeAcrossQuestions([10, 20, 30, 20], [80, 90, 100, 90], NO_NOISE).verdict).toBe('better')
  expect(changeAcrossQuestions([10, 20, 30, 20], [80, 90, 100, 90], null).verdict).toBe('unmeasured')
  expect(changeAcrossQuestions([0, 0, 0], [100, 100, 100], NO_NOISE).verdict).toBe('too-few')
  expect(changeAcrossQuestions([], [100], NO_NOISE)).toBeNull()
})

test('a candidate who has not changed is rarely told that they improved', async () => {
  const interview = fc.array(fc.noBias(fc.constantFrom(0, 33, 67, 100)), { minLength: 6, maxLength: 6 })
  const pairs = await fc.sample(fc.noBias(fc.tuple(interview, interview)), { numRuns: 4000, seed: 1 })
  const improved = pairs.filter(
    ([before, after]) => changeAcrossQuestions(before, after, NO_NOISE).verdict === 'better',
  )
  expect(improved.length / pairs.length).toBeLessThan(0.035)
  expect(improved.length).toBeGreaterThan(0)
})
