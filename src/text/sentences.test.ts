import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sentencesOf, splitSentences } from './sentences.ts'

const messyText = fc
  .array(
    fc.oneof(
      fc.constantFrom('. ', '。', '，', '\n', '```', '\n```\n', '? ', '1. ', ' ', '”', 'e.g. ', '缓存', 'word '),
      fc.string({ unit: 'grapheme' }),
    ),
    { maxLength: 120 },
  )
  .map((parts) => parts.join(''))

test('sentences come in order, and lose nothing but white space', async () => {
  await fc.assert(
    fc.property(messyText, (text) => {
      const spans = splitSentences(text)
      expect(spans.every(({ start, end }, index) => start < end && start >= (spans[index - 1]?.end ?? 0))).toBe(true)
      expect(sentencesOf(text).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''))
    }),
  )
})

test.each([
  ['It fell to 0.5 ms, e.g. on Node.js. then we shipped!', ['It fell to 0.5 ms, e.g. on Node.js.', 'then we shipped!']],
  ['我加了索引。效果很好！他说“快多了。”对吧', ['我加了索引。', '效果很好！', '他说“快多了。”', '对吧']],
  ['1. Add an index\r\n2. Measure it', ['1. Add an index', '2. Measure it']],
  ['Like this:\n```js\na(). b()\n\nc()\n```\nDone.', ['Like this:', '```js\na(). b()\n\nc()\n```', 'Done.']],
])('splits %j', (text, sentences) => {
  expect(sentencesOf(text)).toEqual(sentences)
})

test('a long sentence is split into clauses, and dictated text into runs', () => {
  const clause = '我先用链路追踪把下单接口的耗时逐段拆开来看了一遍，'
  expect(sentencesOf(clause.repeat(4))).toEqual(Array.from({ length: 4 }, () => clause))
  expect(Math.max(...sentencesOf('and then we '.repeat(200)).map(({ length }) => length))).toBeLessThanOrEqual(301)
})
