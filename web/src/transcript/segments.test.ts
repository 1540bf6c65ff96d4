import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { segmentsOf } from './segments.ts'

test('segments keep every character once, and each span gets exactly its own words', async () => {
  const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()))
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), pairs, (text, edges) => {
      const spans = edges.map((pair) => {
        const [start, end] = pair.map((edge) => edge % (text.length + 1)).toSorted((a, b) => a - b)
        return { start, end }
      })
      const segments = segmentsOf(text.length, spans)
      const join = (parts) => parts.map(({ start, end }) => text.slice(start, end)).join('')

      expect(join(segments)).toBe(text)
      for (const span of spans) expect(join(segments.filter((part) => part.spans.includes(span)))).toBe(join([span]))
    }),
  )
})
