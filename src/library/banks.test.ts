import { strToU8, zipSync } from 'fflate'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { estimateTokens } from '../text/tokens.ts'
import { readItems } from './read/read-items.ts'

async function read(name, content) {
  const { items, ...rest } = await readItems({ name, content: Buffer.from(content), mayBeBank: true })
  return { ...rest, items: items.map(({ item, pool }) => ({ ...JSON.parse(item), pool })) }
}
const pairsIn = async (name, content) =>
  (await read(name, content)).items
    .filter(({ kind }) => kind === 'question')
    .map(({ text, reference }) => [text, reference])

function workbook(sheets) {
  const names = Object.keys(sheets)
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const cell = (text, column, row) => `<c r="${'ABCD'[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`
  const rowsOf = (rows) =>
    rows.map(
      (cells, index) =>
        `<row r="${index + 1}">${cells.map((text, column) => cell(text, column, index + 1)).join('')}</row>`,
    )
  const parts = {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${types}"><sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, n) => `<Relationship Id="r${n}" Type="${types}/worksheet" Target="worksheets/sheet${n}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet ${main}><sheetData>${rowsOf(sheets[name]).join('')}</sheetData></worksheet>`,
      ]),
    ),
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])))
}

const [q1, a1, q2, a2] = [
  'Why do queues need retries?',
  'Consumers fail, and work must not be lost.',
  '什么是缓存穿透？',
  '查询不存在的键，请求都落到数据库。',
]

describe('a bank gives the same questions and answers', () => {
  test.each([
    ['a.csv', `question,answer\n${q1},"${a1}"\n${q2},${a2}\n`],
    ['titled.csv', `Questions\r\n\r\n序号;参考答案;题目\r\n1;${a1};${q1}\r\n;;\r\n2;${a2};${q2}\r\n`],
    ['utf16.tsv', Buffer.from(`\ufeffQ\tA\n${q1}\t${a1}\n${q2}\t${a2}`, 'utf16le')],
    [
      'a.xlsx',
      workbook({
        About: [['Kept by Mara']],
        One: [['My bank'], ['Question', 'Answer'], [q1, a1]],
        缓存: [
          ['问题', '答案'],
          [q2, a2],
        ],
      }),
    ],
    [
      'a.json',
      JSON.stringify([
        { Question: q1, reference_answer: a1 },
        { 问题: q2, 答案: [a2] },
      ]),
    ],
    [
      'wrapped.json',
      JSON.stringify({ title: 'Mine', questions: { queues: [{ q: q1, a: a1 }], cache: [{ q: q2, a: a2 }] } }),
    ],
    ['a.yaml', `- question: ${q1}\n  answer: ${a1}\n---\n- 题目: ${q2}\n  答案: ${a2}\n`],
    ['map.yml', `${q1}: ${a1}\n${q2}: ${a2}\n`],
    ['headings.md', `# Bank\n\n## 1. ${q1}\n\n${a1}\n\n---\n\n## ${q2}\n### 答案\n${a2}\n`],
    ['labels.md', `**Q1:** ${q1}\n**A:** ${a1}\n\n问：${q2}\n答：${a2}\n`],
    ['list.md', `# Bank\n1. ${q1}\n   ${a1}\n2. ${q2}\n   ${a2}\n`],
    ['table.md', `# Bank\n\n| 问题 | 答案 |\n|---|:-:|\n| ${q1} | ${a1} |\n| ${q2} | ${a2} |\n`],
    ['numbered.txt', `整理\n\n一、${q1}\n${a1}\n\n第2题：${q2}\n${a2}\n`],
    ['own-names.csv', `序号,面试问题（必填）,备注,答题要点\n1,${q1},常考,"${a1}"\n2,${q2},,${a2}\n`],
    ['cards.tsv', `${q1}\t${a1}\n${q2}\t${a2}\n`],
    ['cards.txt', `${q1}\t${a1}\n${q2}\t${a2}\n`],
    ['repeats.csv', `question,answer\n${q1.toUpperCase()},\n${q1},"${a1}"\n${q2},${a2}\n${q2},\n`],
  ])('as %s', async (name, content) => {
    expect(await pairsIn(name, content)).toEqual([
      [q1, a1],
      [q2, a2],
    ])
  })
})

test('questions without answers are counted as such', async () => {
  for (const [name, content] of [
    ['a.md', `- ${q1}\n- ${q2}`],
    ['a.json', JSON.stringify([q1, q2])],
    ['a.csv', `题目,答案\n${q1},\n${q2},无`],
  ]) {
    expect((await read(name, content)).counts, name).toMatchObject({ questions: 2, unanswered: 2 })
  }
})

test('the item after a listed question is a question too, and a list in an answer is not', async () => {
  expect(await pairsIn('a.txt', `1. ${q1}\n1. Crashes\n2. Timeouts\n2. ${q2}\n3. Your biggest weakness`)).toEqual([
    [q1, '1. Crashes\n2. Timeouts'],
    [q2, undefined],
    ['Your biggest weakness', undefined],
  ])
})

test('the letter of a multiple choice stands for its text', async () => {
  const csv = '题目,A,B,C,答案,解析\n哪个协议可靠？,UDP,TCP,ICMP,B,有确认和重传'
  expect(await pairsIn('a.csv', csv)).toEqual([['哪个协议可靠？\nA. UDP\nB. TCP\nC. ICMP', 'TCP\n有确认和重传']])
  expect(await pairsIn('a.csv', '题目,A,B,C\n哪个协议可靠？,UDP,TCP,ICMP')).toEqual([
    ['哪个协议可靠？\nA. UDP\nB. TCP\nC. ICMP', undefined],
  ])
})

test('an answer without its question is reported by row', async () => {
  const { items, warnings } = await read('a.csv', `question,answer,难度\n,Lost,\n${q2},${a2},困难`)
  expect(items).toMatchObject([{ source: 'a.csv:3', seniority: 'senior', pool: 'question-zh' }])
  expect(warnings[0].message.en).toContain('(2)')
})

test.each([
  ['a.csv', 'name,age\nMara,31', 'bank-no-questions'],
  ['a.csv', 'question,answer\nWhy a, and not b?,Because', 'table-row-too-long'],
  ['a.json', '{"name": "viva"}', 'bank-no-questions'],
  ['a.json', '[{"question": ', 'bank-syntax'],
  ['a.yaml', '- question: a: b: c\n   answer', 'bank-syntax'],
  ['a.xlsx', 'not a workbook', 'bank-syntax'],
])('%s holding %j is refused with its cause', async (name, content, code) => {
  await expect(read(name, content)).rejects.toMatchObject({ code })
})

test('notes that wonder aloud stay notes', async () => {
  const { items } = await read(
    'a.md',
    '# Raft\nA leader is elected.\nIt appends entries.\nIs that enough?\n\n## Terms\nEach has one leader.\nVotes are stored.\n```sh\n# Why is this here?\n```',
  )
  expect(items.map(({ kind, title, source }) => [kind, title, source])).toEqual([
    ['note', 'Raft', 'a.md:2-4'],
    ['note', 'Terms', 'a.md:7-11'],
  ])
})

test('notes are split into passages that fit a prompt, and lose no text', async () => {
  const words = fc.array(fc.constantFrom('cache ', '缓存', '。', '. ', '\n', '\n\n', 'x'.repeat(700), '😀'), {
    maxLength: 400,
    size: 'max',
  })
  await fc.assert(
    fc.asyncProperty(words, async (parts) => {
      const text = `\ufeffStart ${parts.join('')}`
      const { items } = await read('a.txt', text)
      expect(
        items
          .map((item) => item.text)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(text.replace(/\s/g, ''))
      expect(Math.max(...items.map((item) => estimateTokens(item.text)))).toBeLessThanOrEqual(510)
    }),
    { numRuns: 40 },
  )
})

test.each([
  [
    'a.py',
    'import os\n\nclass A:\n    def load(\n        self,\n    ):\n        if x:\n            return 1\n\n    y = 2\n',
    'load',
    'a.py:4-8',
  ],
  [
    'a.go',
    'package a\n\nfunc (s *Store) Get(k string) error {\n\tif k == "" {\n\t\treturn nil\n\t}\n}\n',
    'Get',
    'a.go:3-7',
  ],
  ['A.cs', 'class A\n{\n  public int Sum(List<int> all)\n  {\n    return 1;\n  }\n}\n', 'Sum', 'A.cs:3-6'],
  ['a.ts', '// x\r\nexport const pay = async (id: string) => {\r\n  if (id) {\r\n  }\r\n}\r\n', 'pay', 'a.ts:2-5'],
])('a function in %s is found whole, with its lines', async (name, code, title, source) => {
  expect((await read(name, code)).items.filter(({ pool }) => pool)).toMatchObject([{ title, source }])
})

test.each(['Senior', 'ＨＡＲＤ', ' 高级 '])('the level %j is senior', async (level) => {
  expect((await read('a.csv', `question,level\n${q2},${level}`)).items).toMatchObject([{ seniority: 'senior' }])
})
