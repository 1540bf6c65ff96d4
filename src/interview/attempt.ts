// What is remembered of each question once its interview has ended: enough to choose the next interview's
// questions, and to coach, without reading any interview whole.
import type { PastQuestion } from '../examiner/examiner.ts'
import type { Job } from '../examiner/job.ts'
import type { ExaminerKind } from '../examiner/question.ts'
import { WEAK_BELOW } from '../report/advice.ts'
import { rounded, scoredOf } from '../report/total.ts'
import { CLAIM_CRITERION } from '../scoring/finding.ts'
import type { QuestionKind } from '../scoring/question-kind.ts'
import { digestOf } from '../text/digest.ts'
import { bareText } from '../text/plain.ts'
import { assistanceOf, type Assistance } from './help.ts'
import type { Question } from './interview.ts'

export interface Outcome {
  /** The question's number in the report. */
  number: number
  kind: QuestionKind
  /** As the report shows it. A skipped question earns 0. */
  score: number
  /** Null for a skipped question. */
  dimensions: Record<string, number> | null
  /** The answer contradicted the résumé's claim. */
  isMismatch: boolean
  assisted: Assistance | null
}

/** A question that was put to the candidate. It has an outcome once it is scored or skipped and its interview is over. */
export interface Asked extends PastQuestion {
  outcome?: Outcome
}

export interface Attempt extends PastQuestion, Outcome {
  interviewId: string
  at: string
  examiner: ExaminerKind
  isRetry: boolean
  targetId: string | null
}

/** What the candidate has been through, latest first. */
export interface Past {
  asked: PastQuestion[]
  attempts: Attempt[]
}

export function outcomeOf(question: Question, number: number): Outcome | undefined {
  const scored = scoredOf(question)
  if (!scored && question.stage !== 'skipped') return undefined
  const dimensions = Object.entries(scored?.dimensions ?? {}).map(([id, score]) => [id, rounded(score, 2)] as const)
  return {
    number,
    kind: question.kind,
    score: rounded(scored?.score ?? 0),
    dimensions: scored && Object.fromEntries(dimensions),
    isMismatch: (scored?.findings ?? []).some(
      ({ criterion, verdict }) => criterion === CLAIM_CRITERION && verdict === 'wrong',
    ),
    assisted: assistanceOf(question),
  }
}

export const holds = ({ score, isMismatch }: Pick<Outcome, 'score' | 'isMismatch'>): boolean =>
  score >= WEAK_BELOW && !isMismatch

/** The same for one job description however it was pasted, saved or ordered. */
export function targetIdOf({ title, requirements }: Job): string {
  const lines = [bareText(title), ...requirements.map(bareText).toSorted()]
  return digestOf(lines.join('\n'), 16)
}
