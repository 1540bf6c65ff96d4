import { unzipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { documentLimits } from '../../documents/limits.ts'
import { Problem } from '../../problem.ts'
import { readGrid, readTable, type Row } from '../../table/read-table.ts'
import type { Found } from '../item.ts'
import { badSyntax, workbookTooLarge } from '../problems.ts'
import { bankColumns, bankEntry, type Field } from './bank-entry.ts'

/** None where no header names a question column. */
function entriesOf(read: () => Row<Field>[], placeOf: (row: number) => string): Found[] {
  try {
    return read().map(({ cell, number }) => bankEntry(cell, placeOf(number)))
  } catch (error) {
    if (error instanceof Problem && error.code === 'table-columns-missing') return []
    throw error
  }
}

export const csvBank = (bytes: Uint8Array): Found[] =>
  entriesOf(
    () => readTable(bytes, bankColumns),
    (row) => `:${row}`,
  )

export const gridBank = (grid: string[][], placeOf: (row: number) => string): Found[] =>
  entriesOf(() => readGrid(grid, bankColumns), placeOf)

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
