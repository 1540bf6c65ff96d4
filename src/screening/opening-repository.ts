import type { Database } from '../store/database.ts'
import type { Opening } from './opening.ts'
import { noSuchOpening } from './problems.ts'

export class OpeningRepository {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Its candidates' standings were worked out from its earlier questions, so a change forgets them. */
  async save(opening: Opening): Promise<void> {
    const row = { id: opening.id, created_at: opening.createdAt, opening: JSON.stringify(opening) }
    await this.#db.transaction().execute(async (db) => {
      await db
        .insertInto('openings')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute()
      await db.updateTable('candidates').set({ standing_revision: null }).where('opening_id', '=', row.id).execute()
    })
  }

  async find(id: string): Promise<Opening | undefined> {
    const row = await this.#db.selectFrom('openings').select('opening').where('id', '=', id).executeTakeFirst()
    return row && (JSON.parse(row.opening) as Opening)
  }

  async get(id: string): Promise<Opening> {
    const opening = await this.find(id)
    if (!opening) throw noSuchOpening()
    return opening
  }

  /** Newest first, each with its number of candidates. */
  async list(): Promise<(Opening & { candidates: number })[]> {
    const rows = await this.#db
      .selectFrom('openings')
      .select((eb) => [
        'opening',
        eb
          .selectFrom('candidates')
          .select(eb.fn.countAll().as('count'))
          .whereRef('opening_id', '=', 'openings.id')
          .as('candidates'),
      ])
      .orderBy('created_at', 'desc')
      .execute()
    return rows.map((row) => ({ ...(JSON.parse(row.opening) as Opening), candidates: Number(row.candidates) }))
  }

  async delete(id: string): Promise<void> {
    await this.#db.deleteFrom('openings').where('id', '=', id).execute()
  }
}
