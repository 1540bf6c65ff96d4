import type { CallRecord } from '../model/call-record.ts'
import { eraseDeleted, withoutWaitingForDisk, type Database } from '../store/database.ts'
import { now } from '../time.ts'
import type { Past } from './attempt.ts'
import type { Interview, Setup, State } from './interview.ts'
import { attemptsIn, byLatestSat, shownSummary, summaryOf, type StoredSummary } from './present.ts'
import { noSuchInterview } from './problems.ts'
import { pendingTasks } from './tasks.ts'
import type { InterviewSummary } from './view.ts'

export interface Documents {
  resume: string
  job: string
}

/** How many interviews back a question is remembered as asked. */
const REMEMBERED_INTERVIEWS = 50
const REMEMBERED_RETRIES = 300

interface Selection {
  limit: number
  before?: string | undefined
  areRetries?: boolean
}

const columnsOf = (interview: Interview) => ({
  revision: interview.revision,
  has_work: pendingTasks(interview).length > 0 ? 1 : 0,
  summary: JSON.stringify(summaryOf(interview)),
  state: JSON.stringify(interview.state),
})

/** Interviews in the database. Any number of processes may share it. */
export class InterviewRepository {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  async insert(interview: Interview, documents: Documents): Promise<void> {
    const { id, createdAt, setup } = interview
    await this.#db.transaction().execute(async (db) => {
      await db
        .insertInto('interviews')
        .values({ id, created_at: createdAt, opening_id: setup.openingId ?? null, ...columnsOf(interview) })
        .execute()
      await db
        .insertInto('interview_setups')
        .values({ interview_id: id, setup: JSON.stringify(setup), ...documents })
        .execute()
      if (!setup.originId) return
      // A retry of a retry belongs to the first interview too, so that deleting one attempt takes no other.
      const first = await db
        .selectFrom('retries')
        .select('origin_id')
        .where('interview_id', '=', setup.originId)
        .executeTakeFirst()
      await db
        .insertInto('retries')
        .values({ interview_id: id, origin_id: first?.origin_id ?? setup.originId })
        .execute()
    })
  }

  async get(id: string): Promise<Interview> {
    const row = await this.#db
      .selectFrom('interviews')
      .innerJoin('interview_setups', 'interview_id', 'id')
      .select(['created_at', 'revision', 'state', 'setup'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow(noSuchInterview)
    return {
      id,
      createdAt: row.created_at,
      revision: row.revision,
      setup: JSON.parse(row.setup) as Setup,
      state: JSON.parse(row.state) as State,
    }
  }

  /** To coaching and to a chat, a screened candidate's interview does not exist. */
  async getOwn(id: string): Promise<Interview> {
    const interview = await this.get(id)
    if (interview.setup.openingId) throw noSuchInterview()
    return interview
  }

  /** `change` must be pure: it runs again whenever another writer got in first. */
  async update(id: string, change: (interview: Interview) => State): Promise<Interview> {
    for (;;) {
      const before = await this.get(id)
      const state = change(before)
      const isEnding = state.status === 'ended' && before.state.status !== 'ended'
      const after = { ...before, revision: before.revision + 1, state: isEnding ? { ...state, endedAt: now() } : state }
      const columns = columnsOf(after)
      if (columns.state === JSON.stringify(before.state)) return before
      const { numUpdatedRows } = await this.#db
        .updateTable('interviews')
        .set(columns)
        .where('id', '=', id)
        .where('revision', '=', before.revision)
        .executeTakeFirstOrThrow()
      if (numUpdatedRows > 0) return after
    }
  }

  documents(id: string): Promise<Documents> {
    return this.#db
      .selectFrom('interview_setups')
      .select(['resume', 'job'])
      .where('interview_id', '=', id)
      .executeTakeFirstOrThrow(noSuchInterview)
  }

  async list(page: { limit: number; before?: string | undefined }): Promise<InterviewSummary[]> {
    return (await this.summaries(page)).map(shownSummary)
  }

  /** Latest first. Read when needed and never copied, so that deleting an interview forgets its questions. */
  async askedOutside(id: string): Promise<Past> {
    // Counted apart, so that a run of retries cannot push interviews out of memory.
    const summaries = [
      ...(await this.summaries({ limit: REMEMBERED_INTERVIEWS, areRetries: false })),
      ...(await this.summaries({ limit: REMEMBERED_RETRIES, areRetries: true })),
    ]
      .filter((summary) => summary.id !== id)
      .toSorted(byLatestSat)
    return { asked: summaries.flatMap(({ asked }) => asked), attempts: summaries.flatMap(attemptsIn) }
  }

  /** The ids, and those of the retries that go with them. */
  async withRetries(ids: readonly string[]): Promise<string[]> {
    const all = new Set(ids)
    for (const id of ids) {
      const retries = await this.#db.selectFrom('retries').select('interview_id').where('origin_id', '=', id).execute()
      for (const retry of retries) all.add(retry.interview_id)
    }
    return [...all]
  }

  async idsWithWork(): Promise<string[]> {
    const rows = await this.#db.selectFrom('interviews').select('id').where('has_work', '=', 1).execute()
    return rows.map(({ id }) => id)
  }

  async revisions(ids: string[]): Promise<Map<string, number>> {
    if (ids.length === 0) return new Map()
    const rows = await this.#db.selectFrom('interviews').select(['id', 'revision']).where('id', 'in', ids).execute()
    return new Map(rows.map(({ id, revision }) => [id, revision]))
  }

  createdBefore(time: string): Promise<{ id: string; openingId: string | null }[]> {
    return this.#db
      .selectFrom('interviews')
      .select(['id', 'opening_id as openingId'])
      .where('created_at', '<', time)
      .execute()
  }

  async delete(ids: readonly string[]): Promise<void> {
    for (const id of ids) await this.#db.deleteFrom('interviews').where('id', '=', id).execute()
  }

  eraseDeleted(): Promise<void> {
    return eraseDeleted(this.#db)
  }

  /** A call that outlives its interview leaves no record. */
  async recordCall(id: string, call: CallRecord): Promise<void> {
    await withoutWaitingForDisk(this.#db, (db) =>
      db
        .insertInto('model_calls')
        .columns(['interview_id', 'record'])
        .expression((eb) =>
          eb
            .selectFrom('interviews')
            .select(['id', eb.val(JSON.stringify(call)).as('record')])
            .where('id', '=', id),
        )
        .execute(),
    )
  }

  async calls(id: string): Promise<CallRecord[]> {
    const rows = await this.#db
      .selectFrom('model_calls')
      .select('record')
      .where('interview_id', '=', id)
      .orderBy('id')
      .execute()
    return rows.map(({ record }) => JSON.parse(record) as CallRecord)
  }

  /** The owner's own practice, latest first. */
  async summaries({ limit, before, areRetries }: Selection): Promise<StoredSummary[]> {
    const newest = this.#db
      .selectFrom('interviews')
      .select('summary')
      .where('opening_id', 'is', null)
      .$if(areRetries !== undefined, (query) =>
        query.where('id', areRetries ? 'in' : 'not in', this.#db.selectFrom('retries').select('interview_id')),
      )
      .orderBy('created_at', 'desc')
      .limit(limit)
    const rows = await (before ? newest.where('created_at', '<', before) : newest).execute()
    return rows.map(({ summary }) => JSON.parse(summary) as StoredSummary)
  }
}
