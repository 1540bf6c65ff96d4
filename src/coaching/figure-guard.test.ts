import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { figureGuard } from './figure-guard.ts'
import { readRewrite } from './rewrite.ts'

const shown = (parts) => parts.map(({ type, text }) => (type === 'text' ? text : `[${text}]`)).join('')
const facts = [
  'With two engineers I cut p99 from 850 to 220 ms, for 2 million events a day, and failures fell by 50%.',
  '延迟从 9 小时缩短到 40 秒，成本下降 30%，服务 1.5 万家商户。',
]
const guard = figureGuard(facts)

test.each([
  'I cut p99 from 850 ms to 220 milliseconds.',
  'It handles 2,000,000 events, or two million.',
  'The delay went from 9 hours to 40 s, and p99 from 850 to 220 ms, with two juniors.',
  'We were 2 engineers, and I halved the failures.',
  'One of them asked for a double check in the second week.',
  '延迟从九小时降到四十秒，成本降了三成，也就是百分之三十。',
  '日均两百万条，15000 家商户，２２０ 毫秒。',
  '我一开始十分担心一致性，万一出错，千万不要统一重试，有一点风险。',
  '第二步，我和一位同事一起排查了几次。',
])('the same figure in other words passes: %s', (text) => {
  expect(shown(guard(text))).toBe(text)
})

test.each([
  ['It reached 40 merchants.', 'It reached [] merchants.'],
  ['Sales rose 40%.', 'Sales rose [].'],
  ['It took 220 seconds, or 9 days.', 'It took [], or [].'],
  ['It is 3.9x faster, at 12k QPS.', 'It is [] faster, at [].'],
  ['A team of twenty-five doubled it.', 'A team of [] [] it.'],
  ['p95 fell by a third, saving $850.', '[] fell by [], saving [].'],
  ['It served thousands of shops in one week.', 'It served [] of shops in [].'],
  ['For 2 billion events.', 'For [] events.'],
  ['提升了十倍，覆盖百分之九十九点九，用了三个月。', '提升了[]，覆盖[]，用了[]。'],
  ['转化率提高 ４０％，收入翻了一番，半年省下 30 万元。', '转化率提高 []，收入[]，[]省下 []。'],
  ['带了五名工程师，服务两万五千家商户。', '带了[]工程师，服务[]家商户。'],
])('a figure that was never given is blocked: %s', (text, expected) => {
  expect(shown(guard(text))).toBe(expected)
})

test('a blank cannot carry a figure either, and list numbers and indexes are no figures or blanks', () => {
  expect(readRewrite('1. I read a[i] first. [[the gain, e.g. 35%]]\n\n2. 【谁受益】', facts).map(shown)).toEqual([
    'I read a[i] first. [the gain, e.g. …]',
    '[谁受益]',
  ])
})

const prose = fc
  .array(fc.constantFrom(...'I |cut |到|了|%| ms|倍|.|,| |[[|]]|\n|x|p|two |三|万|-|$|成'.split('|')), {
    maxLength: 12,
  })
  .map((pieces) => pieces.join(''))

test('whatever surrounds it, a number that was never given does not get through', async () => {
  await fc.assert(
    fc.property(prose, fc.integer({ min: 100, max: 999 }), prose, (before, number, after) => {
      const written = readRewrite(`${before}7${number}7${after}`, facts).map(shown).join('')
      expect(written).not.toContain(String(number))
    }),
    { numRuns: 1000 },
  )
})

test("the candidate's own words always pass whole", async () => {
  const said = fc.array(fc.oneof(prose, fc.nat().map(String))).map((pieces) => pieces.join(''))
  await fc.assert(
    fc.property(said, (text) => {
      expect(shown(figureGuard([text])(text))).toBe(text)
    }),
    { numRuns: 500 },
  )
})
