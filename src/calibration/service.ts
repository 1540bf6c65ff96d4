import type { Interview } from '../interview/interview.ts'
import type { InterviewRepository } from '../interview/repository.ts'
import { buildReport } from '../report/build-report.ts'
import type { MeasuredAgreement, Report } from '../report/report.ts'
import type { PacketRepository, RatedPacket } from './packet-repository.ts'
import { packetOf, type PacketContent } from './packet.ts'
import { noSuchPacket, noSuchScorer, packetClosed } from './problems.ts'
import { raterOf, reviewOf, type Review } from './review.ts'
import { scorerOf } from './scorer.ts'
import type { Agreement } from './statistics/agreement-schema.ts'
import { measureAgreement } from './statistics/measure-agreement.ts'
import { modelRater, type Rating } from './statistics/rated-items.ts'
import type { PacketSummary, Revelation, StoredAgreement } from './views.ts'

const scales = { humanScale: { min: 1, max: 5 }, modelScale: { min: 0, max: 100 } }

function ratingsIn({ interviewId: item, machine, reviews }: RatedPacket): Rating[] {
  return [
    ...reviews.flatMap((review) =>
      review.judgments.map(({ dimension, score }) => ({ item, rater: raterOf(review), dimension, score })),
    ),
    ...Object.entries(machine.scores).map(([dimension, score]) => ({ item, rater: modelRater, dimension, score })),
  ]
}

/** Blind rating, and the agreement that comes of it. */
export class Calibration {
  readonly #packets: PacketRepository
  readonly #interviews: InterviewRepository
  /** Revealed packets never change, so a scorer's figures hold until one is added or erased. */
  readonly #measured = new Map<string, { stamp: string; agreement: Agreement; raters: number }>()

  constructor(packets: PacketRepository, interviews: InterviewRepository) {
    this.#packets = packets
    this.#interviews = interviews
  }

  /** The interview's one packet, made on the first call. */
  async exportPacket(interviewId: string): Promise<PacketSummary> {
    const interview = await this.#interviews.get(interviewId)
    const { content, machine } = packetOf(interview, (await this.#interviews.documents(interviewId)).job)
    await this.#packets.insert(interviewId, content, machine)
    const [packet] = await this.#packets.list(interviewId)
    if (!packet) throw noSuchPacket()
    return packet
  }

  packets(interviewId?: string): Promise<PacketSummary[]> {
    return this.#packets.list(interviewId)
  }

  /** What a rater may see, for as long as the packet is open. */
  async blindContent(packetId: string): Promise<PacketContent> {
    const { content, isRevealed } = await this.#packets.get(packetId)
    if (isRevealed) throw packetClosed()
    return content
  }

  /** Records a blind rating, and gives the number of raters so far. */
  async review(packetId: string, review: Review): Promise<number> {
    const dimensionIds = (await this.blindContent(packetId)).dimensions.map(({ id }) => id)
    return this.#packets.saveReview(packetId, reviewOf(dimensionIds, review), review.replace ?? false)
  }

  /** Closes the packet. Asking again shows the same. */
  async reveal(packetId: string): Promise<Revelation> {
    const { content, machine } = await this.#packets.get(packetId)
    const dimensions = content.dimensions.map(({ id, name }) => ({ id, name }))
    return { revealed: true, ai_scores: machine.scores, dimensions, reviews: await this.#packets.close(packetId) }
  }

  /** The figures of one scorer: by default, the one whose packet was revealed last. */
  async stats(scorerKey?: string): Promise<StoredAgreement> {
    const groups = await Promise.all(
      (await this.#packets.scorers()).map(async (group) => ({ ...group, ...(await this.#packets.get(group.example)) })),
    )
    const scorers = groups.map(({ machine, packets }) => ({ ...machine.scorer, packets }))
    const group = groups.find(({ key }) => key === (scorerKey ?? key))
    if (!group && scorerKey !== undefined) throw noSuchScorer()
    if (!group) return { ...measureAgreement([], scales), scorer: null, packets: 0, names: {}, scorers }

    const { agreement } = await this.#measure(group)
    const { dimensions } = group.content
    return {
      ...agreement,
      dimensions: dimensions.flatMap(({ id }) => agreement.dimensions.find((measured) => measured.id === id) ?? []),
      scorer: group.machine.scorer,
      packets: group.packets,
      names: Object.fromEntries(dimensions.map(({ id, name }) => [id, name])),
      scorers,
    }
  }

  /** The report, with the agreement measured for the very scorer that gave its scores. */
  async report(interview: Interview): Promise<Report> {
    const { key } = scorerOf(interview)
    const group = (await this.#packets.scorers()).find((candidate) => candidate.key === key)
    if (!group) return buildReport(interview)
    const { agreement, raters } = await this.#measure(group)
    const dimensions = agreement.dimensions.map(({ id, nWithModel: n, modelSpearman, ratio }) => ({
      id,
      n,
      modelSpearman,
      ratio,
    }))
    const measured: MeasuredAgreement = { interviews: group.packets, raters, dimensions }
    return buildReport(interview, dimensions.some(({ modelSpearman }) => modelSpearman) ? measured : null)
  }

  async #measure({ key, packets, latest }: { key: string; packets: number; latest: string | null }) {
    const stamp = `${packets} ${latest}`
    const known = this.#measured.get(key)
    if (known?.stamp === stamp) return known
    const rated = await this.#packets.ratedBy(key)
    const raters = new Set(rated.flatMap(({ reviews }) => reviews.map(raterOf))).size
    const measured = { stamp, raters, agreement: measureAgreement(rated.flatMap(ratingsIn), scales) }
    this.#measured.set(key, measured)
    return measured
  }
}
