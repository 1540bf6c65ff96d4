// Candidates side by side. What needs more than one candidate, and what is withheld from a reviewer, is decided here.
import type { ProblemRecord } from '../problem.ts'
import type { JoinedCandidate } from './candidate-repository.ts'
import { now, type Opening } from './opening.ts'
import type { Standing } from './standing.ts'
import type { CandidateRow, Decision, Flag } from './views.ts'

export interface Entry {
  candidate: JoinedCandidate
  /** Null until their interview has started. */
  standing: Standing | null
  decisions: Decision[]
}

const SHARED_PART = 0.6
const FEWEST_SHARED_SENTENCES = 2

const byName = new Intl.Collator(['zh', 'en'], { numeric: true })

export const flagKey = ({ kind, question }: Flag): string => `${kind} ${question}`

export const isRevealed = (candidate: JoinedCandidate): boolean =>
  candidate.revealed_at !== null || candidate.packet_revealed_at !== null

export const hasLapsed = ({ expires_at }: { expires_at: string | null }): boolean =>
  expires_at !== null && expires_at <= now()

/** Finds answers whose sentences are mostly in someone else's too, in time that grows only with the text. */
function sharingIn(entries: Entry[], { questions }: Opening): (standing: Standing) => Flag[] {
  const writers = questions.map((_, index) => {
    const counts = new Map<string, number>()
    for (const { standing } of entries)
      for (const print of standing?.prints[index] ?? []) counts.set(print, (counts.get(print) ?? 0) + 1)
    return counts
  })
  return ({ prints, answers }) =>
    questions.flatMap(({ topic }, index) => {
      const own = prints[index] ?? []
      const shared = own.filter((print) => (writers[index]?.get(print) ?? 0) > 1).length
      const question = answers[index]?.number
      const isShared = shared >= FEWEST_SHARED_SENTENCES && shared >= SHARED_PART * own.length
      return isShared && question ? [{ kind: 'shared', question, topic } as const] : []
    })
}

function rowOf(
  { candidate, standing: stored, decisions }: Entry,
  sharing: (standing: Standing) => Flag[],
): CandidateRow {
  const problem = candidate.problem === null ? null : (JSON.parse(candidate.problem) as ProblemRecord)
  const standing = problem ? null : stored
  const shown = isRevealed(candidate) ? standing : null
  const unstarted = problem
    ? 'unreadable'
    : candidate.file
      ? 'incomplete'
      : hasLapsed(candidate)
        ? 'expired'
        : 'invited'
  const override = decisions.at(-1)?.band ?? null
  const checked = new Set(decisions.flatMap((decision) => decision.checked))
  const flags = standing ? [...standing.flags, ...sharing(standing)] : []
  return {
    id: candidate.id,
    name: candidate.name,
    file: candidate.file,
    token: candidate.token,
    expiresAt: candidate.expires_at,
    eraseAt: candidate.erase_at,
    status: standing?.status ?? unstarted,
    problem,
    isRevealed: isRevealed(candidate),
    band: override ?? shown?.band ?? null,
    machineBand: shown?.band ?? null,
    isOverridden: override !== null,
    score: shown?.score ?? null,
    dimensions: shown?.dimensions ?? {},
    answers: standing?.answers.map((answer) => (shown ? answer : { ...answer, score: null })) ?? [],
    flags: flags.filter((flag) => !checked.has(flagKey(flag))),
    decisions,
  }
}

/** In the order of their names, which says nothing of their scores. */
export function rowsOf(entries: Entry[], opening: Opening): CandidateRow[] {
  const sharing = sharingIn(entries, opening)
  return entries
    .map((entry) => rowOf(entry, sharing))
    .toSorted((a, b) => byName.compare(a.name, b.name) || byName.compare(a.file ?? a.id, b.file ?? b.id))
}
