import { Problem } from '../problem.ts'
import { type Row, readTable } from '../table/read-table.ts'
import { modelRater, type Rating } from './statistics/rated-items.ts'

const ratingsLimits = { megabytes: 20, ratings: 200_000 }

const columns = {
  item: { aliases: ['item id', '条目', '样本'] },
  rater: { aliases: ['rater id', 'reviewer', '评分人', '评分者'] },
  dimension: { aliases: ['维度'] },
  score: { aliases: ['rating', '分数', '评分', '得分'] },
}
type RatingRow = Row<keyof typeof columns>

/** Left as typed, the machine would count as one more person. "Ai" is a person's name. */
const machine = /^(?:AI|LLM|[Mm]achine|(?:AI ?|大)?模型|机器)$/
const notRated = /^(?:#?n\/?a|nan|null|none|[-–—]+|)$/i
/** No score runs into thousands, so a comma can only be a decimal one. */
const decimal = /^[-+]?(?:\d{1,6}(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?0{0,2}\d|e-\d+)?$/i

function scoreIn({ number, cell }: RatingRow): number {
  const written = cell('score').normalize('NFKC').replace('−', '-')
  if (decimal.test(written)) return Number(written.replace(',', '.'))
  const shown = written.slice(0, 40)
  throw new Problem('rating-not-a-number', {
    en: `Row ${number} has the score "${shown}". Write a plain number, or leave it empty if there is no rating.`,
    zh: `第 ${number} 行的分数是“${shown}”。请填写数字；没有评分则留空。`,
  })
}

function nameIn({ number, cell }: RatingRow, column: keyof typeof columns): string {
  const name = cell(column)
    .normalize('NFKC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  if (name !== '') return name
  throw new Problem('rating-incomplete', {
    en: `Row ${number} has a score but no ${column}. Fill it in, or delete the row.`,
    zh: `第 ${number} 行有分数，但 ${column} 列为空。请补全，或删除该行。`,
  })
}

/** Gives each name its first spelling, so that "Ann", "ann" and "Ann." are one. */
function firstSpellings(...known: string[]): (name: string) => string {
  const spellings = new Map(known.map((name) => [name, name]))
  return (name) => {
    const key = name.toLowerCase().replace(/[.。]$/, '')
    if (!spellings.has(key)) spellings.set(key, name)
    return spellings.get(key) ?? name
  }
}

function tooManyRatings(): Problem {
  const { megabytes, ratings } = ratingsLimits
  const text = {
    en: `A ratings file may have ${megabytes} MB and ${ratings} ratings at most. Split it by dimension.`,
    zh: `评分文件最多 ${megabytes} MB、${ratings} 条评分。请按维度拆分。`,
  }
  return new Problem('ratings-too-large', text, 'too-large')
}

/** How an .xlsx, .ods or .xls file begins. */
const workbook = /^(?:504b0304|d0cf11e0)$/

const notCsv = (): Problem =>
  new Problem('ratings-in-workbook', {
    en: 'This is a workbook. Save the sheet that holds the ratings as CSV, and give that file.',
    zh: '这是一个工作簿文件。请把评分所在的工作表另存为 CSV，再使用该文件。',
  })

/** The ratings in a CSV file with the columns `item,rater,dimension,score`. A row without a score is a missing rating. */
export function readRatings(bytes: Uint8Array): Rating[] {
  if (bytes.length > ratingsLimits.megabytes * 2 ** 20) throw tooManyRatings()
  if (workbook.test(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) throw notCsv()
  const rows = readTable(bytes, columns).filter(({ cell }) => !notRated.test(cell('score')))
  if (rows.length > ratingsLimits.ratings) throw tooManyRatings()
  if (rows.length === 0) {
    throw new Problem('no-ratings', {
      en: 'The file has a header but no scores. Add one row for each item, rater and dimension.',
      zh: '文件只有表头，没有分数。请为每个条目、评分人和维度各写一行。',
    })
  }
  const raterOf = firstSpellings(modelRater)
  const dimensionOf = firstSpellings()
  const seen = new Map<string, { number: number; rating: Rating }>()
  for (const row of rows) {
    const item = nameIn(row, 'item')
    const rater = raterOf(nameIn(row, 'rater').replace(machine, modelRater))
    const dimension = dimensionOf(nameIn(row, 'dimension'))
    const score = scoreIn(row)
    const key = [item, rater, dimension].join('\n')
    const earlier = seen.get(key)
    if (earlier && earlier.rating.score !== score) {
      throw new Problem('rating-conflict', {
        en: `Rows ${earlier.number} and ${row.number} give ${rater} two different scores for ${dimension} of item "${item}". Keep one.`,
        zh: `第 ${earlier.number} 行和第 ${row.number} 行中，${rater} 给条目“${item}”的 ${dimension} 打了两个不同的分数。请只保留一个。`,
      })
    }
    seen.set(key, { number: row.number, rating: { item, rater, dimension, score } })
  }
  return Array.from(seen.values(), ({ rating }) => rating)
}
