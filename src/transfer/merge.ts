import type { TableShape } from '../store/schema.ts'
import { insertNew, insertUnseen, lastNumber, matching, type AnyTables, type Row } from './rows.ts'
import { rules, type Verdict } from './rules.ts'

export interface Tally {
  added: number
  updated: number
  /** Already here. */
  unchanged: number
  /** Here in another form, which stayed. */
  kept: number
}

/** By table, the ids in the export that are something else here. Null is for a row that was left out. */
export type Renames = Map<string, Map<Row[string], Row[string]>>

/** Brings an export's rows into one table. */
export class TableMerge {
  readonly tally: Tally = { added: 0, updated: 0, unchanged: 0, kept: 0 }
  readonly #db: AnyTables
  readonly #shape: TableShape
  readonly #renames: Renames
  readonly #own = new Map<Row[string], Row[string]>()
  #lastNumber: number | undefined

  constructor(db: AnyTables, shape: TableShape, renames: Renames) {
    this.#db = db
    this.#shape = shape
    this.#renames = renames.set(shape.name, this.#own)
  }

  /** Gives the primary keys of the rows that it added or updated. */
  async merge(given: Row[]): Promise<Row[]> {
    const shape = this.#shape
    const rows = given.map((row) => this.#followParents(row)).filter((row) => row !== null)
    if (rows.length === 0) return []
    if (shape.isNumbered) this.#lastNumber ??= await lastNumber(this.#db, shape)
    const written = await (this.#lastNumber === undefined
      ? insertNew(this.#db, shape, rows)
      : insertUnseen(this.#db, shape, rows, this.#lastNumber))
    this.tally.added += written.length
    if (shape.isNumbered) {
      this.tally.unchanged += rows.length - written.length
      return written
    }
    const added = new Set(written.map((row) => this.#keyOf(row)))
    for (const row of rows) {
      const settled = added.delete(this.#keyOf(row)) ? null : await this.#settle(row, row.id)
      if (settled) written.push(settled)
    }
    return written
  }

  /** For rows that were added, and then found to be here in another form. */
  takeBack(count: number): void {
    this.tally.added -= count
    this.tally.kept += count
  }

  #keyOf(row: Row): string {
    return JSON.stringify(this.#shape.primaryKey.map((column) => row[column]))
  }

  #followParents(given: Row): Row | null {
    const row = { ...given }
    for (const { name, parent } of this.#shape.columns) {
      const old = given[name] ?? null
      const renamed = parent ? this.#renames.get(parent)?.get(old) : undefined
      if (renamed === null) {
        // What belongs to this row is left out in turn.
        if (given.id !== undefined) this.#own.set(given.id, null)
        return null
      }
      if (renamed === undefined) continue
      row[name] = renamed
      // Some ids begin with their parent's.
      if (typeof row.id === 'string' && row.id.startsWith(String(old)))
        row.id = renamed + row.id.slice(String(old).length)
    }
    return row
  }

  async #clashing(row: Row): Promise<Row | undefined> {
    for (const key of this.#shape.keys) {
      const found = await this.#db
        .selectFrom<string>(this.#shape.name)
        .selectAll()
        .where(matching(key, row))
        .executeTakeFirst()
      if (found) return found
    }
    return undefined
  }

  /** For a row that clashes with one here. `exportedId` is what the export's other rows call it. */
  async #settle(row: Row, exportedId: Row[string] = null): Promise<Row | null> {
    const { name, primaryKey } = this.#shape
    const mine = await this.#clashing(row)
    const id = (mine ?? row).id ?? null
    if (id !== exportedId) this.#own.set(exportedId, id)
    if (!mine) {
      await insertNew(this.#db, this.#shape, [row])
      this.tally.added++
      return row
    }
    const theirs = {
      ...mine,
      ...row,
      ...Object.fromEntries(primaryKey.map((column) => [column, mine[column] ?? null])),
    }
    const rule = rules[name] as ((mine: Row, theirs: Row) => Verdict<Row>) | undefined
    const isSame = Object.keys(row).every((column) => mine[column] === theirs[column])
    const verdict = isSame ? 'have' : (rule?.(mine, theirs) ?? 'keep')
    if (verdict === 'keep whole') this.#own.set(exportedId, null)
    if (typeof verdict === 'string') {
      this.tally[verdict === 'have' ? 'unchanged' : 'kept']++
      return null
    }
    if ('copy' in verdict) return this.#settle(verdict.copy, exportedId)
    await this.#db.updateTable<string>(name).set(verdict.update).where(matching(primaryKey, mine)).execute()
    this.tally.updated++
    return mine
  }
}
