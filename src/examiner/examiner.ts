// The four roles. Each takes a brief that holds only what the role may see.
import type { Item } from '../library/item.ts'
import type { Work } from '../model/gateway.ts'
import type { Check } from '../scoring/checks.ts'
import type { Judgement } from '../scoring/citations.ts'
import type { Sentence } from '../scoring/evidence.ts'
import type { QuestionKind } from '../scoring/question-kind.ts'
import type { Language } from '../text/language.ts'
import type { Persona, Seniority } from './choices.ts'
import type { Job } from './job.ts'
import type { KeyPoint, Turn, WrittenQuestion } from './question.ts'
import type { Profile } from './resume.ts'

export type PastQuestion = Pick<WrittenQuestion, 'topic' | 'text' | 'claim' | 'requirement' | 'source'>

/** What is untested or was answered weakly, the most pressing first. */
export interface Focus {
  requirements: string[]
  claims: string[]
}

export interface QuestionerBrief {
  language: Language
  seniority: Seniority
  profile: Profile
  job: Job
  /** One question is wanted of each, in this order. */
  kinds: QuestionKind[]
  /** This interview's questions so far. */
  planned: PastQuestion[]
  /** Those of earlier interviews, latest first. */
  askedBefore: PastQuestion[]
  /** Absent until an earlier interview has tested something. */
  focus?: Focus
  /** The user's own material that bears on the job, each kind best first. */
  library?: Item[]
}

export interface KeyPointBrief {
  language: Language
  seniority: Seniority
  kind: QuestionKind
  question: string
  requirement: string | null
  /** Notes and answered questions from the user's library, best first. */
  references?: Item[]
}

export interface ProberBrief {
  language: Language
  seniority: Seniority
  persona: Persona
  kind: QuestionKind
  /** The résumé line that the question quotes. */
  claim: string | null
  turns: Turn[]
  laterTopics: string[]
  /** `easier` follows an "I don't know", and `clarify` a question about the question. */
  aim: 'probe' | 'easier' | 'rephrase' | 'clarify'
}

/** What comes with a bank question, in place of a model's own judgement of what was left out. */
export type ProbeNotes = Pick<WrittenQuestion, 'topic' | 'keyPoints' | 'deeper'>

export type Move =
  | { type: 'follow-up' | 'clarification'; text: string }
  /** `alsoAnswered` is an index into `laterTopics`. */
  | { type: 'next'; alsoAnswered?: number }

/** Identity is masked in every text. */
export interface ScorerBrief {
  language: Language
  kind: QuestionKind
  question: string
  claim: string | null
  requirement: string | null
  followUps: { turn: number; text: string }[]
  sentences: Sentence[]
  checks: Check[]
  /** A disputed check, and the numbers of the sentences to read again for it. */
  review?: { criterion: string; sentences: number[] }
}

export interface Judged {
  /** By the check's id. */
  judgements: Map<string, Judgement>
  model: string | null
  promptVersion: string
}

/** Gets all of the interviewer's next turn so far. */
export type Speak = (text: string) => void

export interface Examiner {
  /** Calls `add` for each question as soon as it is whole. It may write fewer than were wanted, but never none. */
  writeQuestions(
    brief: QuestionerBrief,
    add: (question: WrittenQuestion) => void,
    speak: Speak,
    work: Work,
  ): Promise<void>
  writeKeyPoints(brief: KeyPointBrief, work: Work): Promise<KeyPoint[]>
  probe(brief: ProberBrief, notes: ProbeNotes, speak: Speak, work: Work): Promise<Move>
  /** Gets ready for the answer that the candidate is typing. */
  prepareToProbe?(brief: ProberBrief, work: Work): Promise<void>
  canCheck(check: Check): boolean
  score(brief: ScorerBrief, work: Work): Promise<Judged>
}
