import type { Bilingual } from '../text/language.ts'
import type { QuestionKind } from './question-kind.ts'

/** The checks that the built-in examiner can make without a model. */
export const rules = ['order', 'outcome', 'own-action', 'figures'] as const
export type Rule = (typeof rules)[number]

export interface Criterion {
  id: string
  name: Bilingual
  /** What the scorer is asked to find. */
  check: Bilingual
  advice: Bilingual
  kinds: QuestionKind[]
  /** Judged before any follow-up, as a follow-up supplies the structure that the answer lacked. */
  firstAnswerOnly: boolean
  rule?: Rule | undefined
}

export interface Dimension {
  id: string
  name: Bilingual
  weight: number
  /** How much of the dimension the question's key points decide; its criteria share the rest. */
  keyPointShare: number
  /** What a 1, 2, 3, 4 and 5 look like to a human rater. */
  levels: Bilingual[]
  criteria: Criterion[]
}

export interface Rubric {
  id: string
  /** The author's version, then `+` and a digest of the content, so that no edit can keep it. */
  version: string
  name: Bilingual
  dimensions: Dimension[]
}
