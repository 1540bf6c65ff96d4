import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readPlan } from './plan.ts'

const words = fc
  .string({ unit: fc.constantFrom('a', '中', '{', '}', '"', '\\', '\n', '```', ' '), maxLength: 12 })
  .map((text) => `<${text}>`)
const check = fc.record({ kind: fc.constantFrom('command', 'http', 'manual'), command: words, expect: words })
const step = fc.record({ goal: words, action: words, verify: check, critical: fc.boolean() })
const plan = fc.record(
  { objective: words, acceptance: fc.array(check, { maxLength: 2 }), steps: fc.array(step, { minLength: 1 }) },
  { noNullPrototype: true },
)

test('a plan reads the same whatever prose or fence surrounds it', async () => {
  const before = fc.constantFrom('', '\uFEFF', 'With {braces}:\n', '计划如下：\r\n```json\r\n')
  const after = fc.constantFrom('', '\n```', '\nIt leaves ${HOME} alone.', '\n```\nA "check" is {"kind": …}')
  await fc.assert(
    fc.property(before, plan, fc.constantFrom(0, 2), after, (start, wanted, indent, end) => {
      expect(readPlan(start + JSON.stringify(wanted, null, indent) + end)).toEqual(wanted)
    }),
  )
})

test('a plan that is cut short, or any other value, is refused with the cause', async () => {
  const cutShort = fc.tuple(plan, fc.nat()).map(([whole, at]) => {
    const json = JSON.stringify(whole)
    return json.slice(0, at % json.length)
  })
  const misshapen = fc.record({ objective: fc.jsonValue({ maxDepth: 2 }), steps: fc.jsonValue({ maxDepth: 3 }) })
  await fc.assert(
    fc.property(fc.oneof(cutShort, misshapen, fc.anything({ maxDepth: 3 })), (given) => {
      expect(() => readPlan(given)).toThrow(/^The plan is not valid/)
    }),
    { numRuns: 300 },
  )
})

test('a plan past the limits gets one short error', () => {
  expect(() => readPlan(' '.repeat(500_001))).toThrow('longer than 500000 characters')
  expect(() => readPlan({ objective: 'a', steps: Array(100_000).fill({}) })).toThrow(/^.{0,120}50 items.{0,20}$/s)
})
