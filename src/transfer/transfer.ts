// Moves everything that is stored, table by table and a few rows at a time. No table is named here to be included.
import { sql } from 'kysely'
import { isId } from '../interview/new-interview.ts'
import type { Interviews } from '../interview/service.ts'
import { indexItems } from '../library/repository.ts'
import type { Settings } from '../model/settings.ts'
import type { Screening } from '../screening/screening.ts'
import { isPostgres, type Database } from '../store/database.ts'
import { tableShapes, type TableShape } from '../store/schema.ts'
import type { Storage } from '../store/storage.ts'
import { readLines, writeLines, type Entry } from './format.ts'
import { TableMerge, type Renames, type Tally } from './merge.ts'
import { damagedExport } from './problems.ts'
import { movingColumns, rowsOf, ROWS_AT_ONCE, type AnyTables, type Row } from './rows.ts'
import { dropTwin } from './twins.ts'

interface Engine {
  storage: Storage
  models: { settings: Settings }
  interviews: Interviews
  screening: Screening
}

export interface Imported {
  tables: Record<string, Tally>
  /** The export's choice of model, if it was taken because none was chosen here. */
  model: string | null
}

type OnRows = (count: number) => void

/** Their ids name folders that are written and removed, and anyone can give a file a valid checksum. */
const tablesWithFolders = new Set(['interviews', 'candidates'])

const untyped = (db: Database): AnyTables => db as unknown as AnyTables

/** Hands `write` the export's lines, all from one moment, and gives the number of rows from each table. */
export async function exportAll(
  { storage, models }: Engine,
  write: (lines: AsyncIterable<string>) => Promise<void>,
  onRows: OnRows = () => {},
): Promise<Record<string, number>> {
  const shapes = await tableShapes()
  const counts: Record<string, number> = {}
  async function* entriesIn(db: Database): AsyncGenerator<Entry> {
    for (const shape of shapes) {
      const columns = movingColumns(shape).map(({ name }) => name)
      let count = 0
      yield { table: shape.name, columns }
      for await (const row of rowsOf(untyped(db), shape)) {
        yield columns.map((name) => row[name] ?? null)
        count++
        onRows(1)
      }
      counts[shape.name] = count
    }
  }
  await storage.db.transaction().execute(async (db) => {
    // A transaction in SQLite sees one moment unasked.
    if (isPostgres(db)) await sql`set transaction isolation level repeatable read, read only`.execute(db)
    await write(writeLines({ model: models.settings.exportable }, entriesIn(db)))
  })
  return counts
}

async function* batchesIn(entries: AsyncIterable<Entry>, shapes: TableShape[]) {
  let table: { shape: TableShape; columns: string[] } | undefined
  const rows: Row[] = []
  for await (const entry of entries) {
    if (table && rows.length > 0 && (rows.length >= ROWS_AT_ONCE || 'table' in entry))
      yield { ...table, rows: rows.splice(0) }
    if ('table' in entry) {
      const shape = shapes.find(({ name }) => name === entry.table)
      const known = shape ? movingColumns(shape).map(({ name }) => name) : []
      if (!shape || entry.columns.some((name) => !known.includes(name))) throw damagedExport()
      table = { shape, columns: entry.columns }
    } else if (entry.length === table?.columns.length) {
      const row = Object.fromEntries(table.columns.map((name, index) => [name, entry[index] ?? null]))
      if (tablesWithFolders.has(table.shape.name) && !isId(row.id)) throw damagedExport()
      rows.push(row)
    } else {
      throw damagedExport()
    }
  }
  if (table && rows.length > 0) yield { ...table, rows }
}

async function mergeAll(db: Database, entries: AsyncIterable<Entry>, shapes: TableShape[], onRows: OnRows) {
  // SQLite refuses to turn a reader into a writer once another process has written, so this writes first.
  await db.deleteFrom('interviews').where('id', '=', '').execute()
  const renames: Renames = new Map()
  const merges = new Map(shapes.map((shape) => [shape.name, new TableMerge(untyped(db), shape, renames)]))
  const interviewIds: string[] = []
  const batches = batchesIn(entries, shapes)
  for await (const { shape, rows } of batches) {
    try {
      const ids = ((await merges.get(shape.name)?.merge(rows)) ?? []).map(({ id }) => id)
      if (shape.name === 'library_items') await indexItems(db, ids.map(Number))
      if (shape.name === 'interviews') interviewIds.push(...ids.map(String))
    } catch (error) {
      // A row that cannot be stored is most likely damaged, and reading on to the checksum says so.
      while (!(await batches.next()).done);
      throw error
    }
    onRows(rows.length)
  }
  for (const [twinId, ownId] of renames.get('candidates') ?? [])
    merges.get('interviews')?.takeBack(await dropTwin(db, String(twinId), ownId as string | null))
  return { interviewIds, tables: Object.fromEntries([...merges].map(([name, { tally }]) => [name, tally])) }
}

/** In one transaction, which ends only after the checksum has been read. */
export async function importAll(
  { storage, models: { settings }, interviews, screening }: Engine,
  source: AsyncIterable<Uint8Array>,
  onRows: OnRows = () => {},
): Promise<Imported> {
  const { header, entries } = await readLines(source)
  const shapes = await tableShapes()
  const { tables, interviewIds } = await storage.db.transaction().execute((db) => mergeAll(db, entries, shapes, onRows))
  await screening.retention.purge()
  await interviews.restoreReports(interviewIds)
  // Consent never comes from a file, so a remote model gets nothing until it has been agreed to here.
  const model = settings.model ? null : header.model
  if (model) await settings.setModel(model)
  return { tables, model: model?.model ?? null }
}
