import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTag, withoutTags } from './tags.ts'

const verdicts = ['proceed', 'revise', 'reject']
const verdictIn = (reply) => readTag(reply, 'VERDICT', verdicts)

test.each([
  ['[verdict: Reject ]', 'reject'],
  ['不行。[VERDICT：reject]', 'reject'],
  ['**[VERDICT:revise]**.', 'revise'],
  ['[VERDICT:reject] It costs too much.', 'reject'],
  ['I leaned to [VERDICT:proceed], but no. [VERDICT:reject]', 'reject'],
  ['I cannot give [VERDICT:proceed] yet.', undefined],
  ['[VERDICT:proceed]\nor rather\n[VERDICT:reject]\nHard to say.', undefined],
  ['[VERDICT:proceed] [VERDICT:revise] [VERDICT:reject]', undefined],
  ['[VERDICT:proceed|revise|reject]', undefined],
  ['[VERDICT:proceed]\n[VERDICT:maybe]', undefined],
])('the verdict in %j is %s', (reply, verdict) => {
  expect(verdictIn(reply)).toBe(verdict)
})

const fragments = [
  '[VERDICT:',
  '[VER',
  'DICT：',
  '[STANCE:',
  '[VERDICT:proceed]',
  ']',
  '】',
  '**',
  ' ',
  '\n',
  '好',
  'so',
]
const reply = fc.string({ unit: fc.constantFrom(...fragments, ...verdicts), maxLength: 30, size: 'max' })

test('a tag alone on the last line decides, whatever came before', async () => {
  await fc.assert(
    fc.property(reply, fc.constantFrom(1, 2000), fc.constantFrom(...verdicts), (text, times, verdict) => {
      expect(verdictIn(`${text.repeat(times)}\n[VERDICT:${verdict}]`)).toBe(verdict)
    }),
  )
})

test('no tag is left in what is passed on', async () => {
  await fc.assert(
    fc.property(reply, (text) => {
      expect(withoutTags(text)).not.toMatch(/\[VERDICT[:：]\w*[\]】]/)
    }),
    { numRuns: 1000, examples: [['[VER[STANCE:object]DICT:proceed]'], ['[VER****DICT:proceed]']] },
  )
})
