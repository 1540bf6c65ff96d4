// What is remembered of each question once its interview has ended: enough to choose the next interview's
// questions, and to coach, without reading any interview whole.
import type { PastQuestion } from '../examiner/examiner.ts'
import type { Job } from '../examiner/job.ts'
import type { ExaminerKind } from '../examiner/question.ts'
import type { Claim } from '../examiner/resume.ts'
import { WEAK_BELOW } from '../report/advice.ts'
import { rounded, scoredOf } from '../report/total.ts'
import { CLAIM_CRITERION } from '../scoring/finding.ts'
import type { QuestionKind } from '../scoring/question-kind.ts'
import { digestOf } from '../text/digest.ts'
import { bareText } from '../text/plain.ts'
import { shareIn, termsOf } from '../text/terms.ts'
import { assistanceOf, type Assistance } from './help.ts'
import type { Question, Setup } from './interview.ts'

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
  /** The answer told the story of another claim, so it shows nothing about the one that was asked. */
  isOffSubject: boolean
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

const OWN_CLAIM_BELOW = 0.15
const OTHER_CLAIM_FROM = 0.35
const FEWEST_SHARED_TERMS = 4

/** A model's scorer sees this for itself. The built-in one credits the form of any story, and may not see the résumé. */
function isOffSubject({ claim, turns }: Question, { examiner, profile }: Setup): boolean {
  if (examiner !== 'builtin' || claim === null) return false
  const said = new Set(turns.flatMap(({ kind, text }) => (kind === 'answer' ? termsOf(text) : [])))
  const isTold = ({ text }: Claim): boolean => {
    const terms = new Set(termsOf(text))
    return terms.intersection(said).size >= Math.max(FEWEST_SHARED_TERMS, terms.size * OTHER_CLAIM_FROM)
  }
  return shareIn(new Set(termsOf(claim)), said) < OWN_CLAIM_BELOW && profile.claims.some(isTold)
}

export function outcomeOf(question: Question, number: number, setup: Setup): Outcome | undefined {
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
    isOffSubject: isOffSubject(question, setup),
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
