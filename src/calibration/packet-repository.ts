import { randomBytes } from 'node:crypto'
import type { Database } from '../store/database.ts'
import { now } from '../time.ts'
import type { MachineScores, PacketContent } from './packet.ts'
import { nameTaken, noSuchPacket, packetClosed, packetFull } from './problems.ts'
import { raterOf, type Review } from './review.ts'
import { mostRatersOfAnItem } from './statistics/rated-items.ts'
import type { PacketSummary } from './views.ts'

export interface RatedPacket {
  id: string
  interviewId: string
  machine: MachineScores
  reviews: Review[]
}

/** Packets and their reviews. Both go when their interview is erased. */
export class PacketRepository {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** An interview has one packet at most, so that it counts once. */
  async insert(interviewId: string, content: PacketContent, machine: MachineScores): Promise<void> {
    await this.#db
      .insertInto('packets')
      .values({
        id: `bp_${randomBytes(16).toString('hex')}`,
        interview_id: interviewId,
        created_at: now(),
        title: content.title,
        question_count: content.questions.length,
        scorer_key: machine.scorer.key,
        machine: JSON.stringify(machine),
        content: JSON.stringify(content),
      })
      .onConflict((conflict) => conflict.column('interview_id').doNothing())
      .execute()
  }

  async list(interviewId?: string): Promise<PacketSummary[]> {
    const all = this.#db
      .selectFrom('packets')
      .leftJoin('packet_reviews', 'packet_id', 'id')
      .select(['id as packet_id', 'interview_id', 'created_at', 'revealed_at'])
      .select(['title as target_position', 'question_count as qa_count'])
      .select((eb) => eb.fn.count('rater').as('reviews'))
      .groupBy('id')
      .orderBy('created_at', 'desc')
    const rows = await (interviewId ? all.where('interview_id', '=', interviewId) : all).execute()
    return rows.map(({ reviews, revealed_at, ...row }) => ({
      ...row,
      review_count: Number(reviews),
      revealed: revealed_at !== null,
    }))
  }

  async get(id: string): Promise<{ content: PacketContent; machine: MachineScores; isRevealed: boolean }> {
    const row = await this.#db
      .selectFrom('packets')
      .select(['content', 'machine', 'revealed_at'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow(noSuchPacket)
    return {
      content: JSON.parse(row.content) as PacketContent,
      machine: JSON.parse(row.machine) as MachineScores,
      isRevealed: row.revealed_at !== null,
    }
  }

  /** Gives the number of raters. Two of them may share a name, so a review is replaced only on request. */
  saveReview(id: string, review: Review, mayReplace: boolean): Promise<number> {
    return this.#db.transaction().execute(async (db) => {
      // A write that changes nothing locks the packet, so that no reveal can come between the check and the review.
      await db
        .updateTable('packets')
        .set({ revealed_at: null })
        .where('id', '=', id)
        .where('revealed_at', 'is', null)
        .returning('id')
        .executeTakeFirstOrThrow(packetClosed)
      const row = { packet_id: id, rater: raterOf(review), review: JSON.stringify(review) }
      const earlier = await db.selectFrom('packet_reviews').selectAll().where('packet_id', '=', id).execute()
      const own = earlier.find(({ rater }) => rater === row.rater)
      if (own && own.review !== row.review && !mayReplace) throw nameTaken(review.reviewer_id)
      if (!own && earlier.length >= mostRatersOfAnItem) throw packetFull(mostRatersOfAnItem)
      await db
        .insertInto('packet_reviews')
        .values(row)
        .onConflict((conflict) => conflict.columns(['packet_id', 'rater']).doUpdateSet({ review: row.review }))
        .execute()
      return earlier.length + (own ? 0 : 1)
    })
  }

  /** Closes the packet for good, and gives its reviews. */
  async close(id: string): Promise<Review[]> {
    await this.#db
      .updateTable('packets')
      .set({ revealed_at: now() })
      .where('id', '=', id)
      .where('revealed_at', 'is', null)
      .execute()
    const reviews = this.#db.selectFrom('packet_reviews').select('review').where('packet_id', '=', id)
    return (await reviews.orderBy('rater').execute()).map(({ review }) => JSON.parse(review) as Review)
  }

  /** Each scorer that has rated and revealed packets, the latest first, with one of those packets. */
  async scorers(): Promise<{ key: string; packets: number; latest: string | null; example: string }[]> {
    const rows = await this.#counted()
      .select(({ fn }) => [
        'scorer_key as key',
        fn.count('id').distinct().as('packets'),
        fn.max('revealed_at').as('latest'),
        fn.min('id').as('example'),
      ])
      .groupBy('scorer_key')
      .orderBy('latest', 'desc')
      .execute()
    return rows.map((row) => ({ ...row, packets: Number(row.packets) }))
  }

  async ratedBy(scorerKey: string): Promise<RatedPacket[]> {
    const rows = await this.#counted()
      .select(['id', 'interview_id', 'machine', 'review'])
      .where('scorer_key', '=', scorerKey)
      .execute()
    const packets = new Map<string, RatedPacket>()
    for (const { id, interview_id: interviewId, machine, review } of rows) {
      const packet = packets.get(id) ?? { id, interviewId, machine: JSON.parse(machine) as MachineScores, reviews: [] }
      packet.reviews.push(JSON.parse(review) as Review)
      packets.set(id, packet)
    }
    return [...packets.values()]
  }

  /** Figures from an open packet would give its machine scores away. */
  #counted() {
    return this.#db
      .selectFrom('packets')
      .innerJoin('packet_reviews', 'packet_id', 'id')
      .where('revealed_at', 'is not', null)
  }
}
