// Candidates side by side. What needs more than one candidate, and what is withheld from a reviewer, is decided here.
import type { ProblemRecord } from '../problem.ts'
import { now } from '../time.ts'
import type { JoinedCandidate } from './candidate-repository.ts'
import type { Opening } from './opening.ts'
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

type Sharing = (entry: Entry) => Flag[]

/** Finds answers whose sentences are mostly in other people's too, in time that grows only with the text. */
function sharingIn(entries: Entry[], { questions }: Opening): Sharing {
  // Two writers of a sentence are enough to give each of them another.
  const writers = questions.map(() => new Map<string, JoinedCandidate[]>())
  for (const { candidate, standing } of entries) {
    for (const [index, known] of writers.entries())
      for (const print of standing?.prints[index] ?? [])
        known.set(print, [...(known.get(print) ?? []), candidate].slice(0, 2))
  }
  return ({ candidate, standing }) =>
    questions.flatMap(({ topic }, index): Flag[] => {
      const own = standing?.prints[index] ?? []
      const others = own.flatMap((print) => writers[index]?.get(print)?.find(({ id }) => id !== candidate.id) ?? [])
      const [other] = others
      const question = standing?.answers[index]?.number
      const isShared = others.length >= Math.max(FEWEST_SHARED_SENTENCES, SHARED_PART * own.length)
      return isShared && other && question
        ? [{ kind: 'shared', question, topic, other: { id: other.id, name: other.name } }]
        : []
    })
}

function rowOf(entry: Entry, sharing: Sharing): CandidateRow {
  const { candidate, standing: stored, decisions } = entry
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
  const flags = standing ? [...standing.flags, ...sharing(entry)] : []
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
