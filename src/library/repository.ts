// The library's tables. Every query here is portable; the full-text index is in `store/library-search.ts`.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { inBatches } from '../store/batches.ts'
import { eraseDeleted, type Database } from '../store/database.ts'
import { addToIndex, eraseRemoved, removeFromIndex, searchIndex } from '../store/library-search.ts'
import { now } from '../time.ts'
import { termsOfItem } from './item-terms.ts'
import type { Item } from './item.ts'
import type { FileItems, StoredItem } from './read/read-items.ts'
import type { Source } from './view.ts'

/** A small write. A long job is many of them, so that interviews get the database in between. */
export type Step = (db: Database) => Promise<unknown>

export type SourceRecord = Pick<Source, 'id' | 'name' | 'path'>
export type Hit = Item & { fileId: string }

const SLICE_MILLISECONDS = 15
const INSERTED_AT_ONCE = 40
const ERASED_AT_ONCE = 40

const toHit = ({ item, file_id }: { item: string; file_id: string }): Hit => ({
  ...(JSON.parse(item) as Item),
  fileId: file_id,
})

async function insertItems(db: Database, fileId: string, items: StoredItem[], first: number): Promise<void> {
  const inserted = await db
    .insertInto('library_items')
    .values(
      items.map(({ source, pool, item }, index) => ({ file_id: fileId, position: first + index, source, pool, item })),
    )
    // Another process may be adding the same file.
    .onConflict((conflict) => conflict.doNothing())
    .returning(['id', 'position'])
    .execute()
  const rows = inserted.flatMap(({ id, position }) => {
    const item = items[position - first]
    return item ? [{ id, ...item.terms }] : []
  })
  await addToIndex(db, rows)
}

/** Makes searchable the items that were stored by an import of all the data. */
export async function indexItems(db: Database, ids: number[]): Promise<void> {
  if (ids.length === 0) return
  const rows = await db.selectFrom('library_items').select(['id', 'item']).where('id', 'in', ids).execute()
  await addToIndex(
    db,
    rows.map(({ id, item }) => ({ id, ...termsOfItem(JSON.parse(item) as Item) })),
  )
}

export class LibraryRepository {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Runs the steps in short transactions. `onSlice` is told the share that is done. */
  async run(steps: Step[], onSlice?: (share: number) => void): Promise<void> {
    let next = 0
    while (next < steps.length) {
      const until = performance.now() + SLICE_MILLISECONDS
      await this.#db.transaction().execute(async (db) => {
        do await steps[next++]?.(db)
        while (next < steps.length && performance.now() < until)
      })
      onSlice?.(next / steps.length)
      await nextTurn()
    }
  }

  /** A file has no hash until all of it is stored, so adding again mends an import that was cut short. */
  async stepsToStore(source: SourceRecord, id: string, hash: string, { items, counts }: FileItems): Promise<Step[]> {
    const row = { source_id: source.id, hash: null, ...counts }
    return [
      this.stepToTouch(source),
      (db) =>
        db
          .insertInto('library_files')
          .values({ id, ...row })
          .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
          .execute(),
      ...(await this.#stepsToEmpty(id)),
      ...inBatches(items, INSERTED_AT_ONCE).map(
        (chunk, index): Step =>
          (db) =>
            insertItems(db, id, chunk, index * INSERTED_AT_ONCE),
      ),
      (db) => db.updateTable('library_files').set({ hash }).where('id', '=', id).execute(),
    ]
  }

  async stepsToErase(id: string): Promise<Step[]> {
    return [
      (db) => db.updateTable('library_files').set({ hash: null }).where('id', '=', id).execute(),
      ...(await this.#stepsToEmpty(id)),
      (db) => db.deleteFrom('library_files').where('id', '=', id).execute(),
    ]
  }

  stepToTouch(source: SourceRecord): Step {
    const time = { updated_at: now() }
    return (db) =>
      db
        .insertInto('library_sources')
        .values({ ...source, ...time })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(time))
        .execute()
  }

  async #stepsToEmpty(fileId: string): Promise<Step[]> {
    const rows = await this.#db.selectFrom('library_items').select('id').where('file_id', '=', fileId).execute()
    return inBatches(
      rows.map(({ id }) => id),
      ERASED_AT_ONCE,
    ).map((ids) => async (db) => {
      await db.deleteFrom('library_items').where('id', 'in', ids).execute()
      await removeFromIndex(db, ids)
    })
  }

  /** Drops sources that have no file left, and the copies of erased rows in the index and the database's log. */
  async tidy(hasErased: boolean): Promise<void> {
    await this.#db
      .deleteFrom('library_sources')
      .where('id', 'not in', this.#db.selectFrom('library_files').select('source_id'))
      .execute()
    if (!hasErased) return
    await eraseRemoved(this.#db)
    await eraseDeleted(this.#db)
  }

  files(): Promise<{ id: string; source_id: string; hash: string | null }[]> {
    return this.#db.selectFrom('library_files').select(['id', 'source_id', 'hash']).execute()
  }

  sources(): Promise<Source[]> {
    return this.#db
      .selectFrom('library_sources as source')
      .innerJoin('library_files as file', 'file.source_id', 'source.id')
      .select(['source.id', 'name', 'path', 'updated_at as updatedAt'])
      .select((row) => [
        row.cast<number>(row.fn.countAll(), 'integer').as('files'),
        ...(['questions', 'unanswered', 'notes', 'code', 'tokens'] as const).map((count) =>
          row.cast<number>(row.fn.sum(count), 'integer').as(count),
        ),
      ])
      .groupBy('source.id')
      .orderBy('updated_at', 'desc')
      .execute()
  }

  /** Best first. */
  async search(terms: string[], limit: number, pools?: string[]): Promise<Hit[]> {
    const ids = await searchIndex(this.#db, [...new Set(terms)], limit, pools)
    if (ids.length === 0) return []
    const rows = await this.#items().select('id').where('id', 'in', ids).execute()
    return rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(toHit)
  }

  /** Some of the pools' items; of these files only, if any are given. */
  async sample(pools: string[], limit: number, fileIds?: string[]): Promise<Hit[]> {
    const inPools = this.#items().where('pool', 'in', pools).limit(limit)
    return (await (fileIds ? inPools.where('file_id', 'in', fileIds) : inPools).execute()).map(toHit)
  }

  async at(source: string): Promise<Hit[]> {
    return (await this.#items().where('source', '=', source).limit(20).execute()).map(toHit)
  }

  #items() {
    return this.#db.selectFrom('library_items').select(['item', 'file_id'])
  }
}
