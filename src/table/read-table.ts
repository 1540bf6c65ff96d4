/** Reads a CSV or tab-separated file as spreadsheets and people save it. */
import Papa from 'papaparse'
import { decodeText } from '../documents/decode-text.ts'
import { Problem } from '../problem.ts'

export interface Column {
  /** Other headings that mean this column. Case, spaces and punctuation never matter. */
  aliases?: readonly string[]
  optional?: boolean
}

export interface Row<Name extends string> {
  /** As a spreadsheet numbers it. */
  number: number
  /** Trimmed; empty where the row or the file lacks the column. */
  cell: (name: Name) => string
}

/** How far down the header may be, below titles and notes. */
const deepestHeader = 50
const longestHeader = 10_000

export const plainHeading = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

interface Header {
  line: number
  delimiter: string
  headings: string[]
  places: Map<string, number>
  missing: string[]
}

/** The separator is taken from this line alone, where no title or decimal comma can mislead the guess. */
function asHeader(text: string, line: number, columns: Record<string, Column>): Header {
  const { data, meta } = Papa.parse<string[]>(text.slice(0, longestHeader), {
    delimitersToGuess: [',', '\t', ';', '|', '，', '；'],
  })
  const headings = (data[0] ?? []).map(plainHeading)
  const places = new Map<string, number>()
  const missing: string[] = []
  for (const [name, { aliases = [], optional }] of Object.entries(columns)) {
    const heading = [name, ...aliases].map(plainHeading).find((one) => headings.includes(one))
    if (heading !== undefined) places.set(name, headings.indexOf(heading))
    else if (!optional) missing.push(name)
  }
  return { line, delimiter: meta.delimiter, headings, places, missing }
}

function findHeader(lines: string[], columns: Record<string, Column>): Header {
  const candidates = lines.slice(0, deepestHeader).map((text, line) => asHeader(text, line, columns))
  // A title may be a column's name too, so of two lines that lack nothing the header is the one that names more.
  const worth = ({ places, missing }: Header): number => places.size - missing.length * Object.keys(columns).length
  const header = candidates.reduce((best, next) => (worth(next) > worth(best) ? next : best))
  if (header.missing.length > 0) {
    const missing = header.missing.join(', ')
    throw new Problem('table-columns-missing', {
      en: `No header row names these columns: ${missing}. Add them to the header, and save the file as CSV.`,
      zh: `表头中缺少这些列：${missing}。请补上列名，并把文件保存为 CSV。`,
    })
  }
  for (const [name, place] of header.places) {
    if (header.headings.lastIndexOf(header.headings[place] ?? '') === place) continue
    throw new Problem('table-column-twice', {
      en: `The header has two columns named ${name}. Rename or remove one.`,
      zh: `表头中有两列都叫 ${name}。请改名或删除其中一列。`,
    })
  }
  return header
}

/** The rows below the header that names the columns, in any order. Empty rows and repeats of the header are left out. */
export function readTable<Name extends string>(bytes: Uint8Array, columns: Record<Name, Column>): Row<Name>[] {
  return readText(decodeText(bytes), columns)
}

/** The same for cells that are already apart, as in a workbook's sheet. */
export function readGrid<Name extends string>(grid: string[][], columns: Record<Name, Column>): Row<Name>[] {
  return readText(grid.map((row) => Papa.unparse([row], { quotes: true })).join('\n'), columns)
}

function readText<Name extends string>(text: string, columns: Record<Name, Column>): Row<Name>[] {
  const lines = text.split(/\r\n?|\n/)
  const { line, delimiter, headings, places } = findHeader(lines, columns)
  const { data, errors } = Papa.parse<string[]>(lines.slice(line + 1).join('\n'), { delimiter, newline: '\n' })
  const numberOf = (index: number): number => line + index + 2
  if (errors[0]) {
    const number = numberOf(errors[0].row ?? 0)
    throw new Problem('table-quotes', {
      en: `Row ${number} has a quotation mark that is not closed. Close it, and double any that is part of the text.`,
      zh: `第 ${number} 行的引号没有闭合。请补全引号；文字本身的引号要连写两个。`,
    })
  }

  return data.flatMap((untrimmed, index) => {
    const cells = untrimmed.map((cell) => cell.trim())
    const number = numberOf(index)
    const isEmpty = cells.every((cell) => cell === '')
    if (isEmpty || headings.every((heading, place) => plainHeading(cells[place] ?? '') === heading)) return []
    if (cells.findLastIndex((cell) => cell !== '') >= headings.length) {
      throw new Problem('table-row-too-long', {
        en: `Row ${number} has more cells than the header. Put quotation marks around any cell that contains "${delimiter}".`,
        zh: `第 ${number} 行的单元格比表头多。含有“${delimiter}”的单元格要用引号括起来。`,
      })
    }
    return [{ number, cell: (name: Name) => cells[places.get(name) ?? cells.length] ?? '' }]
  })
}
