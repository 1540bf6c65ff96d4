import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fragments, outcomeOf, readers } from './support/readers.ts'

const run = fc.tuple(fc.constantFrom(...fragments), fc.constantFrom(1, 1, 1, 2, 3, 40))
const text = fc
  .array(
    fc.oneof(
      run.map(([fragment, times]) => fragment.repeat(times)),
      fc.string({ unit: 'binary', maxLength: 4 }),
    ),
    {
      maxLength: 60,
      size: 'max',
    },
  )
  .map((parts) => parts.join(''))

test.each(Object.keys(readers))('any text as the %s is read, or refused with a message', async (name) => {
  await fc.assert(
    fc.asyncProperty(text, async (input) => {
      await expect(outcomeOf(readers[name].read, input)).resolves.toBeTypeOf('string')
    }),
    { numRuns: Number(process.env.VIVA_FUZZ_RUNS ?? 100) },
  )
})
