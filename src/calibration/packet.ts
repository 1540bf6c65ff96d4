import type { Seniority } from '../examiner/choices.ts'
import type { Turn } from '../examiner/question.ts'
import { undisputed } from '../interview/dispute.ts'
import { closedQuestions, type Interview } from '../interview/interview.ts'
import { notEnded } from '../interview/problems.ts'
import { buildReport } from '../report/build-report.ts'
import { scoredOf } from '../report/total.ts'
import type { Dimension } from '../scoring/rubric.ts'
import { identityMask } from '../text/identity.ts'
import type { Language } from '../text/language.ts'
import { nothingScored, stillScoring } from './problems.ts'
import { scorerOf, type Scorer } from './scorer.ts'

/** All that a rater is shown. It has no score, finding, key point or résumé, and does not name the examiner. */
export interface PacketContent {
  title: string
  job: string
  seniority: Seniority
  language: Language
  questions: Pick<Turn, 'role' | 'text'>[][]
  dimensions: Pick<Dimension, 'id' | 'name' | 'levels'>[]
}

export interface MachineScores {
  scorer: Scorer
  /** From 0 to 100, by dimension. One that the examiner did not assess is missing. */
  scores: Record<string, number>
}

/** Both halves cover the same questions, and are fixed from here on, whatever is later retried or disputed. */
export function packetOf(latest: Interview, job: string): { content: PacketContent; machine: MachineScores } {
  if (latest.state.status !== 'ended') throw notEnded()
  const interview = undisputed(latest)
  const { setup, state } = interview
  const report = buildReport(interview)
  if (report.pending) throw stillScoring()
  if (report.counts.scored === 0) throw nothingScored()

  const mask = identityMask(setup.candidateName)
  const counted = closedQuestions(state).filter((question) => question.stage === 'skipped' || scoredOf(question))
  const content = {
    title: mask(report.title),
    job: mask(job),
    seniority: setup.options.seniority,
    language: setup.options.language,
    questions: counted.map(({ turns }) => turns.map(({ role, text }) => ({ role, text: mask(text) }))),
    dimensions: setup.rubric.dimensions.map(({ id, name, levels }) => ({ id, name, levels })),
  }
  const scores = report.dimensions.flatMap(({ id, score }) => (score === null ? [] : [[id, score] as const]))
  return { content, machine: { scorer: scorerOf(interview), scores: Object.fromEntries(scores) } }
}
