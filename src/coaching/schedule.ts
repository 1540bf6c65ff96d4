// When a weak question comes back. The schedule is replayed from the attempts each time and never stored, so a
// dispute, a deletion or a new interview date needs no repair.
import { fsrs, Rating, type FSRSState, type Grade } from 'ts-fsrs'
import { holds, type Attempt } from '../interview/attempt.ts'
import type { Calendar } from './days.ts'

/** Without the short-term model, a second try on the same day, with the feedback still in view, earns no longer interval. */
const algorithm = fsrs({ enable_short_term: false, enable_fuzz: false })
const FORGOTTEN_BELOW = 50
/** Older attempts barely move the estimate. */
const MOST_REPLAYED = 20

type Review = Pick<Attempt, 'at' | 'score' | 'isMismatch' | 'assisted' | 'isRetry'>

export const heldAlone = (review: Review): boolean => holds(review) && review.assisted === null

function gradeOf(review: Review): Grade {
  if (review.assisted === 'reference' || review.score < FORGOTTEN_BELOW) return Rating.Again
  return heldAlone(review) ? Rating.Good : Rating.Hard
}

/** `reviews` run oldest first. */
function intervalAfter(reviews: readonly Review[], calendar: Calendar): number {
  let memory: FSRSState | null = null
  let elapsed = 0
  for (const [index, review] of reviews.entries()) {
    elapsed = Math.max(0, calendar.dayOf(review.at) - calendar.dayOf((reviews[index - 1] ?? review).at))
    memory = algorithm.next_state(memory, elapsed, gradeOf(review))
  }
  return algorithm.next_interval(memory?.stability ?? 0, elapsed)
}

/**
 * The day on which a question is due, given its attempts, latest first. Null if it was never weak.
 * With an interview ahead, it comes back by the eve, and while it is still weak by half-way there.
 */
export function dueDay(attempts: readonly Review[], calendar: Calendar, interviewDay: number | null): number | null {
  const [last] = attempts
  if (!last || attempts.every(heldAlone)) return null
  const lastDay = calendar.dayOf(last.at)
  // A question that has just gone badly in an interview is a new card, and a new card is due at once.
  if (!last.isRetry && !heldAlone(last)) return lastDay

  const interval = intervalAfter(attempts.slice(0, MOST_REPLAYED).toReversed(), calendar)
  const untilEve = interviewDay === null || interviewDay < calendar.today ? 0 : interviewDay - 1 - lastDay
  if (untilEve <= 0) return lastDay + interval
  return lastDay + Math.min(interval, heldAlone(last) ? untilEve : Math.ceil(untilEve / 2))
}
