import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { jsonIn, withoutReasoning } from './reply.ts'

test('no start of a reply shows any of its reasoning, wherever the chunks break', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[a-z {}"]{0,30}$/), fc.nat(60), (thought, length) => {
      const soFar = `\n<think>${thought}</think>\nQ: WHY?`.slice(0, length)
      expect('Q: WHY?'.startsWith(withoutReasoning(soFar))).toBe(true)
    }),
  )
})

test('a closing tag alone ends the reasoning, and JSON drafted inside it is not taken', () => {
  expect(jsonIn(withoutReasoning('Perhaps {"a":1}?</think>{"a":2}'))).toEqual({ a: 2 })
})

test('any JSON object is found amid prose and fences', async () => {
  await fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (value) => {
      const json = JSON.stringify(value)
      expect(jsonIn(`Here it is [as asked]:\n\`\`\`json\n${json}\n\`\`\`\nHope {that} helps.`)).toEqual(
        JSON.parse(json),
      )
    }),
  )
})

test('small slips are repaired, and prose alone gives nothing', () => {
  expect(jsonIn("{points: ['a', 'b',]}")).toEqual({ points: ['a', 'b'] })
  expect(jsonIn('I cannot help with that.')).toBeUndefined()
})
