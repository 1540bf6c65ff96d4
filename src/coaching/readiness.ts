import { targetIdOf } from '../interview/attempt.ts'
import type { Setup } from '../interview/interview.ts'
import { subjectsOf, type Standings, type Status } from '../interview/standing.ts'
import { attemptView } from './history.ts'
import type { Subject } from './views.ts'

/** The map for the job and the résumé of `setup`. */
export function readinessMap(setup: Setup, standingOf: Standings): Subject[] {
  const targetId = targetIdOf(setup.job)
  const subjects = subjectsOf(setup, standingOf)
  return (['requirement', 'claim'] as const).flatMap((type) =>
    subjects[type].map((text) => {
      const { status, questions, evidence } = standingOf(type, text)
      return { targetId, type, text, status, questions, evidence: evidence && attemptView(evidence) }
    }),
  )
}

export function countsIn(items: readonly Subject[]): Record<Status, number> {
  const counts = { weak: 0, untested: 0, covered: 0, defended: 0 }
  for (const { status } of items) counts[status]++
  return counts
}
