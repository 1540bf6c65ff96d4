import type { Review } from '../calibration/review.ts'
import { askedQuestion } from '../interview/present.ts'
import { totalOf } from '../report/total.ts'
import { now } from '../time.ts'
import type { Comparisons } from './comparisons.ts'
import type { Parts } from './parts.ts'
import { alreadyRevealed, madeFromFolder, noSuchCandidate, notRatable, notRevealed } from './problems.ts'
import { flagKey, isRevealed } from './rows.ts'
import type { CandidateDetail, CandidateRow, NewDecision } from './views.ts'

const hasResult = ({ status }: CandidateRow): boolean => status === 'complete' || status === 'incomplete'

/**
 * People's part in screening. They tend to follow a score that they have seen, so the machine's is withheld until
 * they have rated or have chosen not to, and only a rating from before then counts in calibration.
 */
export class Reviews {
  readonly #parts: Parts
  readonly #comparisons: Comparisons

  constructor(parts: Parts, comparisons: Comparisons) {
    this.#parts = parts
    this.#comparisons = comparisons
  }

  async detail(openingId: string, id: string): Promise<CandidateDetail> {
    const { interviewRepository, calibration, candidates } = this.#parts
    const { opening, candidates: rows } = await this.#comparisons.get(openingId)
    const candidate = rows.find((row) => row.id === id)
    const [stored] = await candidates.inOpening(openingId, id)
    if (!candidate || !stored) throw noSuchCandidate()
    const nothing = { opening, candidate, questions: [], canRate: false, packet: null, report: null, reviews: [] }
    if (stored.interview_id === null || candidate.problem) return nothing

    const interview = await interviewRepository.get(id)
    const [packet] = await calibration.packets(id)
    const { scored, unscored } = totalOf(interview).counts
    const asked = interview.state.questions.filter(({ turns }) => turns.length > 0)
    return {
      ...nothing,
      questions: asked.map((question, index) => askedQuestion(question, index + 1)),
      canRate: !candidate.isRevealed && hasResult(candidate) && scored > 0 && unscored === 0,
      packet: packet ? { id: packet.packet_id, raters: packet.review_count } : null,
      report: candidate.isRevealed ? await calibration.report(interview) : null,
      reviews: packet?.revealed ? (await calibration.reveal(packet.packet_id)).reviews : [],
    }
  }

  /** The candidate's blind packet, which any number of colleagues may rate until the result is revealed. */
  async packet(openingId: string, id: string): Promise<string> {
    const { candidate, canRate } = await this.detail(openingId, id)
    if (!canRate) throw candidate.isRevealed ? alreadyRevealed() : notRatable()
    return (await this.#parts.calibration.exportPacket(id)).packet_id
  }

  /** Records the rating, and only then reveals. */
  async rate(openingId: string, id: string, review: Review): Promise<CandidateDetail> {
    await this.#parts.calibration.review(await this.packet(openingId, id), review)
    await this.reveal(openingId, [id])
    return this.detail(openingId, id)
  }

  /** Shows the results of these candidates, or of all, where there is one. Their packets close, and so count. */
  async reveal(openingId: string, ids?: string[]): Promise<void> {
    const { candidates, calibration } = this.#parts
    const wanted = ids && new Set(ids)
    const rows = (await this.#comparisons.get(openingId)).candidates
    const ready = new Set(rows.filter((row) => hasResult(row) && (wanted?.has(row.id) ?? true)).map(({ id }) => id))
    const hidden = (await candidates.inOpening(openingId)).filter(
      (stored) => ready.has(stored.id) && !isRevealed(stored),
    )
    for (const { packet_id } of hidden) if (packet_id !== null) await calibration.reveal(packet_id)
    await candidates.update(...hidden.map(({ id }) => ({ id, revealed_at: now() })))
  }

  /** Logs an override, or that the machine's result was checked and stands. No score changes. */
  async decide(openingId: string, id: string, decision: NewDecision): Promise<CandidateDetail> {
    const { candidate } = await this.detail(openingId, id)
    if (!candidate.isRevealed) throw notRevealed()
    // An unscored answer stays in the queue until it is scored, or a person has given the band.
    const checked = candidate.flags.filter(({ kind }) => kind !== 'unscored' || decision.band !== null)
    await this.#parts.candidates.addDecision(id, candidate.decisions.length, {
      ...decision,
      at: now(),
      machineBand: candidate.machineBand,
      before: candidate.band,
      checked: checked.map(flagKey),
    })
    return this.detail(openingId, id)
  }

  /** Scores every unscored answer again, in the background. */
  async retry(openingId: string): Promise<void> {
    const { opening, candidates } = await this.#comparisons.get(openingId)
    if (opening.folder) throw madeFromFolder()
    for (const { id, status, flags, answers } of candidates) {
      const isOwed =
        flags.some(({ kind }) => kind === 'unscored') || answers.some((answer) => answer.status === 'unscored')
      if (isOwed || status === 'scoring') await this.#parts.interviews.act(id, { type: 'retry' })
    }
  }
}
