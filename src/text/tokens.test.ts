import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { clipToTokens, estimateTokens } from './tokens.ts'

test('a clipped text fits its budget, and one that fits is left alone', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', size: 'medium' }), fc.integer({ min: 2, max: 60 }), (text, budget) => {
      const clipped = clipToTokens(text, budget)
      expect(estimateTokens(clipped)).toBeLessThanOrEqual(budget)
      expect(clipped === text).toBe(estimateTokens(text) <= budget)
    }),
  )
})
