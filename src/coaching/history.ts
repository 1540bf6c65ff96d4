// All of the owner's practice, as of one request.
import type { Attempt } from '../interview/attempt.ts'
import type { StoredSummary } from '../interview/present.ts'
import { dateOfDay, dayOfDate, type Calendar } from './days.ts'
import { noSuchAttempt, noSuchTarget } from './problems.ts'
import { placeId } from './repository.ts'
import { dueDay, heldAlone } from './schedule.ts'
import type { Practice } from './summaries.ts'
import type { AttemptView, Drill, Place, Target } from './views.ts'

export function attemptView(attempt: Attempt): AttemptView {
  const { interviewId, number, at, topic, text, score, isMismatch, isRetry, assisted, examiner } = attempt
  const isSkipped = attempt.dimensions === null
  return { interviewId, number, at, topic, question: text, score, isSkipped, isMismatch, isRetry, assisted, examiner }
}

export const isAt = (attempt: Place, { interviewId, number }: Place): boolean =>
  attempt.interviewId === interviewId && attempt.number === number

/** One that is still open, or was ended before any answer, has no result. */
export const isFinished = ({ status, answered }: StoredSummary): boolean => status === 'ended' && answered > 0

/** The total of an interview that was ended sooner is too thin to stand beside the others. */
export const reachedHalfWay = (summary: StoredSummary): boolean =>
  isFinished(summary) && summary.answered * 2 >= summary.questionCount

/** A question that has been weak, at its latest attempt. */
export interface Card {
  last: Attempt
  attempts: number
  due: number
}

export const drillOf = ({ last, attempts, due }: Card): Drill => ({
  last: attemptView(last),
  attempts,
  dueOn: dateOfDay(due),
  targetId: last.targetId,
})

export class History {
  /** Latest first, as are the attempts. */
  readonly summaries: StoredSummary[]
  readonly attempts: Attempt[]
  readonly calendar: Calendar
  readonly #dates: Map<string, string>
  readonly #retired: Set<string>
  readonly #byTarget: Map<string | null, StoredSummary[]>

  constructor({ summaries, attempts }: Practice, dates: Map<string, string>, retired: Set<string>, calendar: Calendar) {
    this.summaries = summaries
    this.attempts = attempts
    this.calendar = calendar
    this.#dates = dates
    this.#retired = retired
    this.#byTarget = Map.groupBy(summaries, ({ targetId, practice }) => (practice ? null : targetId))
  }

  /** Those with an interview ahead, soonest first, then the latest practised, and last those with no finished interview. */
  get targets(): Target[] {
    const wait = ({ daysLeft }: Target): number => daysLeft ?? Number.MAX_SAFE_INTEGER
    return [...this.#byTarget.keys()]
      .flatMap((id) => (id === null ? [] : this.target(id)))
      .toSorted((a, b) => wait(a) - wait(b) || Number(b.interviews > 0) - Number(a.interviews > 0))
  }

  /** A target's interviews, finished or not, latest first. Retries are not among them. */
  interviewsFor(targetId: string): [StoredSummary, ...StoredSummary[]] {
    const [latest, ...earlier] = this.#byTarget.get(targetId) ?? []
    if (!latest) throw noSuchTarget()
    return [latest, ...earlier]
  }

  target(id: string): Target {
    const interviews = this.interviewsFor(id)
    const [{ title, satAt, examiner }] = interviews
    const day = this.#dayAhead(id)
    const daysLeft = day === null ? null : day - this.calendar.today
    return {
      id,
      title,
      interviews: interviews.filter(isFinished).length,
      lastAt: satAt,
      examiner,
      date: this.#dates.get(id) ?? null,
      daysLeft,
    }
  }

  attemptAt(place: Place): Attempt {
    const attempt = this.attempts.find((one) => isAt(one, place))
    if (!attempt) throw noSuchAttempt()
    return attempt
  }

  /** Every attempt at the same question, latest first. */
  attemptsAt({ text }: Attempt): Attempt[] {
    return this.attempts.filter((attempt) => attempt.text === text)
  }

  /** The ids of the attempts at which a question was taken out of the drills. */
  retirementsOf(attempts: readonly Attempt[]): string[] {
    return this.#retired.size === 0 ? [] : attempts.map(placeId).filter((id) => this.#retired.has(id))
  }

  /** A question that serves several jobs is ready for the first of their interviews. */
  dueDayOf(attempts: readonly Attempt[]): number | null {
    const ahead = [...new Set(attempts.map(({ targetId }) => targetId))].flatMap((id) => this.#dayAhead(id) ?? [])
    return dueDay(attempts, this.calendar, ahead.length > 0 ? Math.min(...ahead) : null)
  }

  /** The most pressing first: for the nearest interview, then still weak, then of the latest days, then the lowest score. */
  get cards(): Card[] {
    const cards = [...Map.groupBy(this.attempts, ({ text }) => text).values()].flatMap((attempts) => {
      const [last] = attempts
      const due = this.retirementsOf(attempts).length > 0 ? null : this.dueDayOf(attempts)
      return last && due !== null ? { last, attempts: attempts.length, due } : []
    })
    const rankOfTarget = new Map<string | null, number>(this.targets.map(({ id }, rank) => [id, rank]))
    const rankOf = ({ last }: Card): number => rankOfTarget.get(last.targetId) ?? 0.5
    return cards.toSorted(
      (a, b) =>
        rankOf(a) - rankOf(b) ||
        Number(heldAlone(a.last)) - Number(heldAlone(b.last)) ||
        b.due - a.due ||
        a.last.score - b.last.score,
    )
  }

  #dayAhead(targetId: string | null): number | null {
    const date = this.#dates.get(targetId ?? '')
    return date && dayOfDate(date) >= this.calendar.today ? dayOfDate(date) : null
  }
}
