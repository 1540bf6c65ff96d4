// An interview as it is stored. Changing these shapes changes the storage format, which needs a migration.
import type { Assessment, Scored } from '../examiner/assess.ts'
import type { ProberBrief } from '../examiner/examiner.ts'
import type { FrozenModels } from '../examiner/frozen-models.ts'
import type { Job } from '../examiner/job.ts'
import type { ExaminerKind, Turn, WrittenQuestion } from '../examiner/question.ts'
import type { Profile } from '../examiner/resume.ts'
import type { ProblemRecord } from '../problem.ts'
import type { Rubric } from '../scoring/rubric.ts'
import type { Options } from './options.ts'

/** Fixed when the interview starts. */
export interface Setup {
  options: Options
  examiner: ExaminerKind
  job: Job
  profile: Profile
  /** Kept only to be masked. */
  candidateName: string | null
  rubric: Rubric
  /** Set when a candidate is screened for an opening, and absent in the owner's own practice. */
  openingId?: string
  /** The opening's. No other model may work on the interview. */
  models?: FrozenModels
  /** Set in a retry: the attempt that it was started from. */
  originId?: string
  /** The job's title is only a topic, and there is no résumé. */
  isOnTopic?: boolean
}

export interface Dispute {
  at: string
  criterion: string
  quote: string | null
  note: string | null
  before: Scored
  after: Scored
}

export interface Question extends WrittenQuestion {
  /** `dropped` was never answered: an earlier answer covered it, or the interview ended on it. */
  stage: 'planned' | 'open' | 'answered' | 'skipped' | 'dropped'
  isWarmUp: boolean
  /** Asked of every candidate for an opening, so never dropped as already covered. */
  isCore?: boolean
  /** Left while the prober, failing or slow, still owed a reply, so the candidate may have had more to say. */
  wasCutShort?: boolean
  turns: Turn[]
  assessment: Assessment | null
  /** Oldest first. `assessment` is the outcome of the last. */
  disputes?: Dispute[]
  /** Absent unless the candidate asked for some. */
  help?: { hints: number; sawReference: boolean }
}

export type Side = 'host' | 'standalone'

export interface State {
  status: 'active' | 'paused' | 'ended'
  /** In the order of asking, with a spare at the end. An index into it never changes. */
  questions: Question[]
  /** What the prober owes the candidate. */
  awaiting: ProberBrief['aim'] | null
  questionerProblem: ProblemRecord | null
  proberProblem: ProblemRecord | null
  isReportSaved: boolean
  /** Absent too in a transcript, which is over when it is first stored. */
  endedAt?: string
  offersHelp?: boolean
  /** Whose models work on it. The standalone app's, if absent. */
  side?: Side
}

export interface Interview {
  id: string
  createdAt: string
  revision: number
  setup: Setup
  state: State
}

export const practiceOf = ({ originId, isOnTopic }: Setup): 'retry' | 'drill' | null =>
  originId ? 'retry' : isOnTopic ? 'drill' : null

export const openQuestion = ({ questions }: State): Question | undefined =>
  questions.find(({ stage }) => stage === 'open')

export const positionOf = ({ questions }: State): number => questions.flatMap(({ turns }) => turns).length

export const followUpsIn = ({ turns }: Question): number => turns.filter(({ kind }) => kind === 'follow-up').length

/** The questions that count toward the interview's length, asked or still to come. */
export const liveQuestions = ({ questions }: State): Question[] =>
  questions.filter(({ stage, isWarmUp }) => !isWarmUp && stage !== 'dropped')

export const closedQuestions = (state: State): Question[] =>
  liveQuestions(state).filter(({ stage }) => stage === 'answered' || stage === 'skipped')

/** Those still to be asked, without the spare. */
export const laterQuestions = (state: State, { questionCount }: Options): Question[] =>
  liveQuestions(state)
    .slice(0, questionCount)
    .filter(({ stage }) => stage === 'planned')
