import { expect, test } from 'vitest'
import { readRatings } from './ratings-csv.ts'

const header = 'item,rater,dimension,score\n'
const clean = `${header}a,Ann,depth,3.5\na,model,depth,70\n`

test.each([
  ['clean', clean],
  ['with names typed loosely', `${header}a,Ann,depth,3.5\nａ,ＭＯＤＥＬ,depth.,70`],
  ['as UTF-16 with tabs', Buffer.from(`\uFEFF${clean.replaceAll(',', '\t')}`, 'utf16le')],
  [
    'below a title, with decimal commas',
    'Ratings, May\r\n\r\nItem;Rater;Dimension;Score\r\na;Ann;depth;3,5\r\n;;;\r\na;Model;Depth;70',
  ],
  ['with other columns', '分数,备注,维度,评分人,条目\n3.5,"fine,\nreally",depth,Ann,a\n 70 ,,depth,模型,a'],
  ['with gaps and repeats', `${clean}b,Ann,depth,\nc,Ann,depth,N/A\n${clean}`],
])('reads a file %s', (_name, file) => {
  expect(readRatings(Buffer.from(file))).toEqual([
    { item: 'a', rater: 'Ann', dimension: 'depth', score: 3.5 },
    { item: 'a', rater: 'model', dimension: 'depth', score: 70 },
  ])
})

test.each([
  ['', 'item, rater, dimension, score'],
  ['item,rater,score\na,Ann,3', 'columns: dimension'],
  ['item,rater,dimension,score,Score\na,Ann,depth,3,4', 'two columns named score'],
  ['PK\u0003\u0004', 'workbook'],
  [header, 'no scores'],
  [`${header}a,Ann,depth,good`, 'Row 2 has the score "good"'],
  [`${header}a,Ann,depth,3,5`, 'Row 2 has more cells'],
  [`${header}\n,Ann,depth,3`, 'Row 3 has a score but no item'],
  [`${header}"a,Ann,depth,3`, 'Row 2 has a quotation mark'],
  [`${clean}a,ann,depth,2`, 'Rows 2 and 4'],
])('refuses %j', (file, cause) => {
  expect(() => readRatings(Buffer.from(file))).toThrow(cause)
})
