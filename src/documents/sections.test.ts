import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { findSections, LONGEST_SECTION } from './sections.ts'

const outline = (text) => findSections(text).map(({ kind, heading }) => `${kind} ${heading}`.trim())

it.each([
  ['WORK EXPERIENCE', 'experience'],
  ['E D U C A T I O N', 'education'],
  ['Skills & Tools', 'skills'],
  ['**Selected Projects**', 'projects'],
  ['Honors and Awards:', 'other'],
  ['二、实习经历', 'experience'],
  ['【自我评价】', 'summary'],
  ['教育背景 Education', 'education'],
  ['## 项目经验', 'projects'],
  ['Acute Care Experience', 'experience'],
  ['CAMPUS INVOLVEMENT', 'experience'],
  ['LICENSURE & CERTIFICATIONS', 'other'],
  ['Clinical Skills:', 'skills'],
  ['**教学经历**', 'experience'],
])('knows the heading %s', (heading, kind) => {
  expect(findSections(`Mara\n${heading}\nText`)).toMatchObject([
    { kind: 'profile', text: 'Mara' },
    { kind, text: 'Text' },
  ])
})

it('takes no sentence, bullet or label inside a job for a heading', () => {
  const job = [
    'Experience with Kafka',
    '- Education',
    'Responsibilities:',
    'Tech stack: Go',
    '技术栈：Java',
    '工作职责',
    'Customer Experience',
    'Director of Special Projects',
    'Pearson Education',
  ]
  expect(outline(['Experience', ...job].join('\n'))).toEqual(['experience Experience'])
  expect(outline('Skills\nExcel\nCommunication Skills\nTEACHING PLACEMENTS')).toEqual([
    'skills Skills',
    'experience TEACHING PLACEMENTS',
  ])
})

it('finds a heading that shares its line with the text', () => {
  expect(findSections('林晓舟\n教育背景：湖滨大学\n\n专业技能\tGo').slice(1)).toEqual([
    { kind: 'education', heading: '教育背景', text: '湖滨大学' },
    { kind: 'skills', heading: '专业技能', text: 'Go' },
  ])
})

it('follows Markdown levels, outside code', () => {
  const text = '# Mara\n## Experience\n### Projects\n```\n## Skills\n```\n## Odds and ends\nChess'
  expect(outline(text)).toEqual(['profile', 'experience Experience', 'other Odds and ends'])
})

it('splits a long section and loses none of it', async () => {
  const piece = fc.constantFrom('Led five people. ', '负责订单系统。', '\n', '\n\n', 'x'.repeat(700), '🎉'.repeat(333))
  const property = fc.asyncProperty(fc.array(piece, { minLength: 1, maxLength: 60, size: 'max' }), async (pieces) => {
    const parts = findSections(`Experience\n${pieces.join('')}`).map(({ text }) => text)
    expect(parts.join('').replaceAll(/\s/g, '')).toBe(pieces.join('').replaceAll(/\s/g, ''))
    expect(parts.every((part) => part.length <= LONGEST_SECTION && part.isWellFormed())).toBe(true)
  })
  await fc.assert(property)
})
