import type { Database } from '../store/database.ts'
import { Summaries } from './summaries.ts'
import type { Place } from './views.ts'

export const placeId = ({ interviewId, number }: Place): string => `${interviewId}/${number}`

/** The little that coaching stores. The map, the schedule and the charts all follow from the interviews. */
export class CoachingRepository {
  readonly summaries: Summaries
  readonly #db: Database

  constructor(db: Database) {
    this.summaries = new Summaries(db)
    this.#db = db
  }

  /** By the target's id. */
  async dates(): Promise<Map<string, string>> {
    const rows = await this.#db.selectFrom('target_dates').selectAll().execute()
    return new Map(rows.map(({ target_id, day }) => [target_id, day]))
  }

  async setDate(targetId: string, day: string | null): Promise<void> {
    await (day === null
      ? this.#db.deleteFrom('target_dates').where('target_id', '=', targetId).execute()
      : this.#db
          .insertInto('target_dates')
          .values({ target_id: targetId, day })
          .onConflict((conflict) => conflict.column('target_id').doUpdateSet({ day }))
          .execute())
  }

  async eraseDates(targetIds: string[]): Promise<void> {
    for (const id of targetIds) await this.setDate(id, null)
  }

  /** As `placeId` gives them. */
  async retired(): Promise<Set<string>> {
    const rows = await this.#db.selectFrom('retired_questions').select('id').execute()
    return new Set(rows.map(({ id }) => id))
  }

  async retire(place: Place): Promise<void> {
    await this.#db
      .insertInto('retired_questions')
      .values({ id: placeId(place), interview_id: place.interviewId })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .execute()
  }

  async bringBack(ids: string[]): Promise<void> {
    if (ids.length > 0) await this.#db.deleteFrom('retired_questions').where('id', 'in', ids).execute()
  }

  async note<Note>(interviewId: string, name: string): Promise<Note | null> {
    const row = await this.#db
      .selectFrom('coaching_notes')
      .select('note')
      .where('id', '=', `${interviewId}/${name}`)
      .executeTakeFirst()
    return row ? (JSON.parse(row.note) as Note) : null
  }

  async saveNote(interviewId: string, name: string, content: object): Promise<void> {
    const note = JSON.stringify(content)
    await this.#db
      .insertInto('coaching_notes')
      .values({ id: `${interviewId}/${name}`, interview_id: interviewId, note })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ note }))
      .execute()
  }
}
