import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { chineseAndEnglish, faultOf } from './description.ts'

const fault = (description) => faultOf(description, chineseAndEnglish)

test.each([
  '中文:“列出文件” 英文:“List files”',
  ' 中文："运行 npm install"英文: “Run npm install”\n',
  '中文:“中文” 英文:“Chinese”',
  '中文:“查找“英文”一词” 英文:“Find the word "英文"”',
  '中文:“读取简历” 英文:“Read 张伟简历.pdf”',
])('accepts %j', (description) => {
  expect(fault(description)).toBeUndefined()
})

test.each([
  ['List files', 'lacks the two quoted halves'],
  ['', 'lacks the two quoted halves'],
  ['中文英文好a', 'lacks the two quoted halves'],
  ['中文:“列出” 英文:“List” and more', 'lacks the two quoted halves'],
  ['英文:“List” 中文:“列出”', '中文 must come first'],
  ['中文:“List” 英文:“列出”', 'the 中文 half'],
  ['中文:“运行 ls” 英文:“”', 'the 英文 half'],
  ['中文:“列出文件” 英文:“运行 ls 命令”', 'the 英文 half'],
  ['中文:“运行 tests” 英文:“运行 tests”', 'the same'],
  ...['\n', '\r', '\u0085', '\u2028', '\u2029'].map((lineBreak) => [`中文:“列出”${lineBreak}英文:“List”`, 'one line']),
  [7, 'not a string'],
  [`中文:“列出” 英文:“${'List '.repeat(400)}”`, 'longer than 2000'],
])('refuses %j', (description, reason) => {
  expect(fault(description)).toContain(reason)
})

test('the width of colons and quotes never matters, and the order always does', async () => {
  const marks = fc.tuple(
    fc.constantFrom(':', '：', ': '),
    fc.constantFrom('“', '"', '＂'),
    fc.constantFrom('”', '"', '＂'),
  )
  const half = (label, letters) =>
    fc
      .tuple(marks, fc.string({ unit: fc.constantFrom(...letters), minLength: 1 }))
      .map(([[colon, open, close], text]) => label + colon + open + text + close)
  await fc.assert(
    fc.property(half('中文', ['中', '文', '英', '列']), half('英文', ['a', 'B', 'é']), (chinese, english) => {
      expect(fault(`${chinese} ${english}`)).toBeUndefined()
      expect(fault(`${english} ${chinese}`)).toContain('must come first')
    }),
  )
})

test('whatever is accepted is one line, with Chinese in its first half and Latin letters in its second', async () => {
  const fragments = ['中文:“', '英文:“', '中文', '英文：', '”', '"', ' ', '\r', '\u2028', '列', 'a', '1', '\uD83D']
  const scrap = fc.string({ unit: fc.constantFrom(...fragments), maxLength: 4 })
  let accepted = 0
  await fc.assert(
    fc.property(scrap, scrap, (first, second) => {
      const text = `中文:“${first}” 英文:“${second}”`
      if (fault(text)) return
      accepted += 1
      expect(text).toMatch(/^中文:“.*\p{Script=Han}.*英文.*a.*”$/u)
    }),
    { numRuns: 2000 },
  )
  expect(accepted).toBeGreaterThan(20)
})

test('works for a pair that shares a script, with labels that hold pattern characters', () => {
  const pair = [
    { code: 'fr', label: '[fr]' },
    { code: 'en', label: '[en]' },
  ]
  expect(faultOf('[fr]:"Lister" [en]:"List"', pair)).toBeUndefined()
  expect(faultOf('f:"Lister" e:"List"', pair)).toBeDefined()
})
