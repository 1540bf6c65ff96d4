import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { simulatedRatings } from '../../../tests/support/simulated-ratings.ts'
import { agreementSchema } from './agreement-schema.ts'
import { measureAgreement } from './measure-agreement.ts'

const _ = null
const ratingsOf = (byRater) =>
  Object.entries(byRater).flatMap(([rater, scores]) =>
    scores.flatMap((score, item) => (score === _ ? [] : [{ item: `i${item}`, rater, dimension: 'depth', score }])),
  )
const measure = (byRater, options) => measureAgreement(ratingsOf(byRater), options).dimensions[0]

describe('published tables', () => {
  test('ICC(2,1) of Shrout and Fleiss (1979), Psychological Bulletin 86(2), is 0.29', () => {
    const { icc } = measure({
      a: [9, 6, 8, 7, 10, 6],
      b: [2, 1, 4, 1, 5, 2],
      c: [5, 3, 6, 2, 6, 4],
      d: [8, 2, 8, 6, 9, 7],
    })
    expect(icc.value).toBeCloseTo(0.2898, 4)
  })

  test("ordinal alpha of Krippendorff (2011), Computing Krippendorff's Alpha-Reliability, is 0.815", () => {
    const { alpha } = measure({
      a: [1, 2, 3, 3, 2, 1, 4, 1, 2, _, _, _],
      b: [1, 2, 3, 3, 2, 2, 4, 1, 2, 5, _, 3],
      c: [_, 3, 3, 3, 2, 3, 4, 2, 2, 5, 1, _],
      d: [1, 2, 3, 3, 2, 4, 4, 1, 2, 5, 1, _],
    })
    expect(alpha.value).toBeCloseTo(0.8154, 4)
  })
})

describe('pairing', () => {
  test.each([[{ a: [1, 5, 2, 4, _], b: [_, 5, 2, 4, 1] }], [{ a: [1, 2, 3, 4], b: [1, 2, 3] }]])(
    'raters are compared on the items that both rated: %j',
    (table) => {
      expect(measure(table).humanSpearman.value).toBe(1)
    },
  )

  test('ties share their mean rank', () => {
    expect(measure({ a: [1, 2, 2, 4], b: [1, 2, 3, 4] }).humanSpearman.value).toBeCloseTo(Math.sqrt(0.9), 10)
  })

  test('a dimension that one rater left out does not disturb the others', () => {
    const ratings = ratingsOf({ a: [1, 2, 4, 5], b: [1, 3, 4, 5], model: [2, 1, 4, 5] })
    const partial = ratings
      .filter(({ rater }) => rater !== 'b')
      .map((rating) => ({ ...rating, dimension: 'structure' }))
    const [depth, structure] = measureAgreement([...ratings, ...partial]).dimensions
    expect(depth).toEqual(measureAgreement(ratings).dimensions[0])
    expect(structure).toMatchObject({
      modelSpearman: { value: 0.8 },
      icc: null,
      reasons: { icc: { code: 'one-rater' } },
    })
  })

  test('any ratings give ordered intervals or a reason, whatever their order or repeats', async () => {
    const scores = fc.array(fc.option(fc.integer({ min: 1, max: 5 })), { maxLength: 8 })
    await fc.assert(
      fc.property(fc.record({ a: scores, b: scores, c: scores, model: scores }), (table) => {
        const ratings = ratingsOf(table)
        const agreement = agreementSchema.parse(measureAgreement(ratings))
        expect(measureAgreement([...ratings, ...ratings].toReversed())).toEqual(agreement)
        for (const dimension of agreement.dimensions) {
          const entries = Object.entries(dimension)
          expect(entries.filter(([, figure]) => figure === null).map(([name]) => name)).toEqual(
            Object.keys(dimension.reasons),
          )
          for (const [, { value, low, high }] of entries.filter(([, figure]) => figure?.low !== undefined)) {
            expect(low <= value && value <= high && low < high).toBe(true)
          }
        }
      }),
      { numRuns: 40 },
    )
  })
})

describe('the ratio', () => {
  test('is about 1 for a model exactly as noisy as a human, and its interval says so', () => {
    const ratios = Array.from(
      { length: 61 },
      (_item, seed) => measureAgreement(simulatedRatings({ items: 40, raters: 5, seed })).dimensions[0].ratio,
    )
    const median = ratios.map(({ value }) => value).toSorted((a, b) => a - b)[30]
    expect(Math.abs(median - 1)).toBeLessThan(0.05)
    // The interval holds 1 in about 92% of such panels; this is three standard errors below.
    expect(ratios.filter(({ low, high }) => low <= 1 && 1 <= high).length).toBeGreaterThanOrEqual(50)
  })

  test.each([[[2, 4, 1, 3]], [[4, 3, 1, 2]]])('is withheld where the humans do not agree: %j', (b) => {
    const { ratio, reasons } = measure({ a: [1, 2, 3, 4], b, model: [4, 3, 2, 1] })
    expect([ratio, reasons.ratio.code]).toEqual([null, 'raters-disagree'])
  })
})

describe('intervals and nulls', () => {
  test('three items in perfect order prove nothing', () => {
    expect(measure({ a: [1, 3, 5], model: [1, 3, 5] }).modelSpearman.low).toBeLessThan(0)
  })

  test.each([
    [{ a: [1, 5], model: [1, 5] }, 'too-few-items'],
    [{ a: [1, 3, 5], model: [3, 3, 3] }, 'no-variance'],
    [{ a: [1, 3, 5] }, 'no-model'],
  ])('%j has no correlation: %s', (table, code) => {
    expect(measure(table)).toMatchObject({ modelSpearman: null, qwk: null, reasons: { modelSpearman: { code } } })
  })
})

describe('levels and scales', () => {
  test('a model on 0-100 is mapped to 1-5, and agreement at the midpoint is agreement', () => {
    const { dimensions, scales } = measureAgreement(ratingsOf({ a: [1, 3, 5], model: [10, 50, 90] }))
    expect(dimensions[0].sameDirection.value).toBe(1)
    expect(dimensions[0].points.map(({ mapped }) => mapped)).toEqual([1.4, 3, 4.6])
    expect(scales.note.en).toContain('0 to 1 and 100 to 5')
  })

  test('kappa punishes a shift that a correlation ignores', () => {
    expect(measure({ a: [1, 2, 3, 4], model: [2, 3, 4, 5] })).toMatchObject({
      modelSpearman: { value: 1 },
      qwk: { value: expect.closeTo(5 / 7, 10) },
      meanDifference: { value: 1 },
    })
  })

  test('names the bands where the model is lenient or harsh', () => {
    const { bands } = measure({ a: [1, 2, 1, 2, 5, 4, 5, 4], model: [2, 3, 2, 3, 4, 3, 4, 3] })
    expect(bands.map(({ n, tendency }) => [n, tendency])).toEqual([
      [4, 'lenient'],
      [0, 'unclear'],
      [4, 'harsh'],
    ])
  })

  test.each([[[2, 6, 9]], [[0.1, 0.5, 0.9]], [[1, 3, 44]]])(
    'the scale of %j is not guessed, and ranks still count',
    (model) => {
      expect(measure({ a: [1, 3, 5], model })).toMatchObject({
        modelSpearman: { value: 1 },
        meanDifference: null,
        reasons: { meanDifference: { code: 'unknown-scale' } },
      })
    },
  )

  test('a stated scale is used, and a score outside it is refused', () => {
    const options = { modelScale: { min: 0, max: 10 } }
    expect(measure({ a: [1, 3, 5], model: [0, 5, 10] }, options).qwk.value).toBe(1)
    expect(() => measure({ a: [1], model: [44] }, options)).toThrow('outside the scale 0-10')
  })
})
