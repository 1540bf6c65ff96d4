import type { Selectable } from 'kysely'
import { newId } from '../interview/new-interview.ts'
import { inBatches } from '../store/batches.ts'
import type { Database } from '../store/database.ts'
import type { Tables } from '../store/tables.ts'
import { decidedMeanwhile } from './problems.ts'
import type { Decision } from './views.ts'

export type Candidate = Selectable<Tables['candidates']>
export type NewCandidate = Pick<Candidate, 'id' | 'opening_id' | 'name' | 'created_at' | 'erase_at'> &
  Partial<Candidate>

/** A candidate with the state of their interview and packet, where they have them. */
export type JoinedCandidate = Awaited<ReturnType<CandidateRepository['inOpening']>>[number]

/** A candidate's interview has the candidate's id, so no link can start two and no erasure can miss one. */
export class CandidateRepository {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** All or none, but for a file that another process has just added. */
  async insert(candidates: NewCandidate[]): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      for (const batch of inBatches(candidates)) {
        await db
          .insertInto('candidates')
          .values(batch)
          .onConflict((conflict) => conflict.columns(['opening_id', 'file']).doNothing())
          .execute()
      }
    })
  }

  /** In one transaction. Gives the number that still exist. */
  async update(...changes: (Pick<Candidate, 'id'> & Partial<Candidate>)[]): Promise<number> {
    if (changes.length === 0) return 0
    return this.#db.transaction().execute(async (db) => {
      let found = 0
      // Writers that lock rows in one order cannot deadlock.
      for (const { id, ...change } of changes.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
        const result = await db.updateTable('candidates').set(change).where('id', '=', id).executeTakeFirstOrThrow()
        found += Number(result.numUpdatedRows)
      }
      return found
    })
  }

  withToken(
    token: string,
  ): Promise<Omit<Candidate, 'standing' | 'standing_revision' | 'file' | 'digest' | 'problem'> | undefined> {
    return this.#db
      .selectFrom('candidates')
      .select([
        'id',
        'opening_id',
        'interview_id',
        'name',
        'created_at',
        'erase_at',
        'revealed_at',
        'token',
        'expires_at',
      ])
      .where('token', '=', token)
      .executeTakeFirst()
  }

  inOpening(openingId: string, id?: string) {
    const all = this.#db
      .selectFrom('candidates')
      .leftJoin('interviews', 'interviews.id', 'candidates.interview_id')
      .leftJoin('packets', 'packets.interview_id', 'candidates.interview_id')
      .selectAll('candidates')
      .select(['interviews.revision', 'packets.id as packet_id', 'packets.revealed_at as packet_revealed_at'])
      .where('candidates.opening_id', '=', openingId)
    return (id === undefined ? all : all.where('candidates.id', '=', id)).execute()
  }

  async isEmpty(openingId: string): Promise<boolean> {
    const some = this.#db.selectFrom('candidates').select('id').where('opening_id', '=', openingId).limit(1)
    return (await some.executeTakeFirst()) === undefined
  }

  dueForErasure(time: string): Promise<Pick<Candidate, 'id' | 'opening_id'>[]> {
    return this.#db.selectFrom('candidates').select(['id', 'opening_id']).where('erase_at', '<=', time).execute()
  }

  async delete(ids: string[]): Promise<void> {
    await this.#db.deleteFrom('candidates').where('id', 'in', ids).execute()
  }

  /** By candidate, oldest first. */
  async decisions(openingId: string): Promise<Map<string, Decision[]>> {
    const rows = await this.#db
      .selectFrom('candidate_decisions')
      .innerJoin('candidates', 'candidates.id', 'candidate_id')
      .select(['candidate_id', 'decision'])
      .where('opening_id', '=', openingId)
      .orderBy('position')
      .execute()
    const groups = Map.groupBy(rows, ({ candidate_id }) => candidate_id)
    return new Map(Array.from(groups, ([id, own]) => [id, own.map(({ decision }) => JSON.parse(decision) as Decision)]))
  }

  /** The log only grows. `position` is the number of decisions that this one was made in view of. */
  async addDecision(candidateId: string, position: number, decision: Decision): Promise<void> {
    await this.#db
      .insertInto('candidate_decisions')
      .values({ id: newId(), candidate_id: candidateId, position, decision: JSON.stringify(decision) })
      .onConflict((conflict) => conflict.columns(['candidate_id', 'position']).doNothing())
      .returning('id')
      .executeTakeFirstOrThrow(decidedMeanwhile)
  }
}
