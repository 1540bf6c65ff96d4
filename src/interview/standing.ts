// Where the candidate stands on one requirement or résumé claim. The readiness map shows this and the
// questioner acts on it, so the two agree.
import type { Focus } from '../examiner/examiner.ts'
import { isAskable } from '../examiner/job.ts'
import { NOTABLE_CLAIMS } from '../examiner/resume.ts'
import { bareText } from '../text/plain.ts'
import { holds, type Attempt } from './attempt.ts'
import type { Setup } from './interview.ts'

/** `covered` is as far as the built-in examiner can go: the points were mentioned, and nobody checked them. */
export const statuses = ['weak', 'untested', 'covered', 'defended'] as const
export type Status = (typeof statuses)[number]
export type SubjectType = 'requirement' | 'claim'

interface Standing {
  status: Status
  /** The answer that decides the status. */
  evidence: Attempt | null
  /** How many different questions have tested it. */
  questions: number
}

/** The first attempt at each question, which in a list that runs latest first is its latest. */
export function latestAtEach<Entry extends { text: string }>(attempts: readonly Entry[]): Entry[] {
  const latest = new Map<string, Entry>()
  for (const attempt of attempts) if (!latest.has(attempt.text)) latest.set(attempt.text, attempt)
  return [...latest.values()]
}

/**
 * What counts is the last interview that tested the subject and every retry since, each question at its
 * latest attempt. The weakest of those decides, so one good answer cannot hide a bad one beside it.
 */
function standingIn(attempts: readonly Attempt[]): Standing {
  const latest = latestAtEach(attempts)
  const since = attempts.find(({ isRetry }) => !isRetry)?.at ?? ''
  const [weakest] = latest
    .filter(({ at }) => at >= since)
    .toSorted((a, b) => Number(holds(a)) - Number(holds(b)) || a.score - b.score)
  const questions = latest.length
  if (!weakest) return { status: 'untested', evidence: null, questions }
  if (!holds(weakest)) return { status: 'weak', evidence: weakest, questions }
  const judged = [weakest, ...latest].find(({ examiner }) => examiner === 'model')
  return judged && holds(judged)
    ? { status: 'defended', evidence: judged, questions }
    : { status: 'covered', evidence: weakest, questions }
}

export type Standings = (type: SubjectType, text: string) => Standing

/** A subject is known by its words, so an answer counts for every job and résumé that has them. Assisted answers show nothing. */
export function standingsIn(attempts: readonly Attempt[]): Standings {
  const bare = new Map<string | null, string | null>([[null, null]])
  const keyOf = (text: string | null): string | null => {
    if (text !== null && !bare.has(text)) bare.set(text, bareText(text))
    return bare.get(text) ?? null
  }
  const unaided = attempts.filter(({ assisted, isOffSubject }) => assisted === null && !isOffSubject)
  const bySubject = {
    requirement: Map.groupBy(unaided, ({ requirement }) => keyOf(requirement)),
    claim: Map.groupBy(unaided, ({ claim }) => keyOf(claim)),
  }
  return (type, text) => standingIn(bySubject[type].get(keyOf(text)) ?? [])
}

/** What there is to be ready for: the requirements that a question can test, and the claims that stand out or were asked about. */
export function subjectsOf({ job, profile }: Setup, standingOf: Standings): Record<SubjectType, string[]> {
  return {
    requirement: job.requirements.filter(isAskable),
    claim: profile.claims
      .map(({ text }) => text)
      .filter((text, rank) => rank < NOTABLE_CLAIMS || standingOf('claim', text).status !== 'untested'),
  }
}

/** Untested and weak subjects take turns, so that neither starves the other. One that held only on a retry follows. */
export function focusOf(setup: Setup, attempts: readonly Attempt[]): Focus {
  const standingOf = standingsIn(attempts)
  const subjects = subjectsOf(setup, standingOf)
  const inOrder = (type: SubjectType): string[] => {
    const all = subjects[type].map((text) => ({ text, ...standingOf(type, text) }))
    const untested = all.filter(({ status }) => status === 'untested')
    // The one that has waited longest goes first.
    const weak = all
      .filter(({ status }) => status === 'weak')
      .toSorted((a, b) => (a.evidence?.at ?? '').localeCompare(b.evidence?.at ?? ''))
    const rehearsed = all.filter(({ status, evidence }) => status !== 'weak' && evidence?.isRetry)
    const inTurn = all.flatMap((_, index) => [untested[index] ?? [], weak[index] ?? []].flat())
    return [...inTurn, ...rehearsed].map(({ text }) => text)
  }
  return { requirements: inOrder('requirement'), claims: inOrder('claim') }
}
