import { unzipSync } from 'fflate'
import Papa from 'papaparse'
import readWorkbook from 'read-excel-file/universal'
import { decodeText } from '../../documents/decode-text.ts'
import { documentLimits } from '../../documents/limits.ts'
import { Problem } from '../../problem.ts'
import { readGrid, readTable, type Row } from '../../table/read-table.ts'
import type { Found } from '../item.ts'
import { badSyntax, workbookTooLarge } from '../problems.ts'
import { bankColumns, bankEntry, type Field } from './bank-entry.ts'
import { isQuestion } from './is-question.ts'

const answerLike =
  /\banswers?\b(?! (?:type|id))|look(?:ing)? for|want to hear|答案|要点|(?<!是否|已)(?:回答|答题)(?!时|人|次)/i
const LONGEST_NAME = 30
const TOP_CHARACTERS = 5000

/** People name the answer's column in many ways, so any short cell near the top that sounds like one may be its name. */
function columnsFor(text: string): typeof bankColumns {
  const cells = text.slice(0, TOP_CHARACTERS).split(/[,;|\t\r\n"，；]/)
  const names = cells.filter((cell) => cell.length <= LONGEST_NAME && answerLike.test(cell))
  return { ...bankColumns, answer: { ...bankColumns.answer, aliases: [...bankColumns.answer.aliases, ...names] } }
}

/** Null where no header names a question column. */
function entriesOf(read: () => Row<Field>[], placeOf: (row: number) => string): Found[] | null {
  try {
    return read().map(({ cell, number }) => bankEntry(cell, placeOf(number)))
  } catch (error) {
    if (error instanceof Problem && error.code === 'table-columns-missing') return null
    throw error
  }
}

const namedBank = (grid: string[][], placeOf: (row: number) => string): Found[] | null =>
  entriesOf(() => readGrid(grid, columnsFor(grid.slice(0, 50).join('\n'))), placeOf)

/** A column that is mostly questions is theirs, whatever its name. Flashcards have no header, and the answer comes next. */
function unnamedBank(grid: string[][], placeOf: (row: number) => string): Found[] {
  const filledIn = (row: string[] = []): number => row.filter((cell) => cell.trim()).length
  const asks = (cell = ''): boolean => isQuestion(cell.trim())
  const rows = grid.filter((row) => filledIn(row) > 0)
  const widest = rows.reduce((most, row) => (row.length > most.length ? row : most), [])
  const isMostlyQuestions = (at: number): boolean => {
    const cells = rows.map((row) => row[at]?.trim()).filter(Boolean)
    return cells.length * 2 >= rows.length && cells.filter(asks).length >= Math.max(2, cells.length / 2)
  }
  const column = widest.findIndex((_, at) => isMostlyQuestions(at))
  if (column < 0) return []
  const first = grid.findIndex((row) => asks(row[column]))
  const above = grid.slice(0, first)
  const headerAt = above.findIndex((row) => filledIn(row) > 1 && row.every((cell) => cell.length <= LONGEST_NAME))
  const isPair = rows.every((row) => filledIn(row.slice(column + 2)) === 0)
  const names = widest.map((_, at) => grid[headerAt]?.[at] ?? (isPair && at === column + 1 ? 'answer' : ''))
  const start = headerAt >= 0 ? headerAt + 1 : above.findLastIndex((row) => filledIn(row) < 2) + 1
  return namedBank([names.with(column, 'question'), ...grid.slice(start)], (row) => placeOf(row + start - 1)) ?? []
}

export const gridBank = (grid: string[][], placeOf: (row: number) => string): Found[] =>
  namedBank(grid, placeOf) ?? unnamedBank(grid, placeOf)

export function csvBank(bytes: Uint8Array): Found[] {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n')
  const placeOf = (row: number): string => `:${row}`
  const named = entriesOf(() => readTable(bytes, columnsFor(text)), placeOf)
  if (named) return named
  // The guess of the separator passes over empty lines only when they are dropped, and the rows must keep their numbers.
  const { delimiter } = Papa.parse(text, {
    preview: 50,
    skipEmptyLines: true,
    delimitersToGuess: ['\t', ';', ','],
  }).meta
  const { data, errors } = Papa.parse<string[]>(text, { delimiter })
  return errors.length > 0 ? [] : unnamedBank(data, placeOf)
}

async function sheetsOf(bytes: Uint8Array) {
  let unpacked = 0
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (name.endsWith('.xml')) unpacked += originalSize
        return false
      },
    })
    if (unpacked <= documentLimits.unpackedBytes) return await readWorkbook(new Uint8Array(bytes).buffer)
  } catch (error) {
    throw badSyntax('XLSX', error)
  }
  throw workbookTooLarge()
}

/** Every sheet that has a question column. */
export async function workbookBank(bytes: Uint8Array): Promise<Found[]> {
  return (await sheetsOf(bytes)).flatMap(({ sheet, data }) => {
    const grid = data.map((row) => row.map((cell) => String(cell ?? '')))
    return gridBank(grid, (row) => `#${sheet}:${row}`)
  })
}
