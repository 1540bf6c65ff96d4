import type { Language } from '../text/language.ts'
import { CLAIM_CRITERION, keyPointId } from './finding.ts'
import type { QuestionKind } from './question-kind.ts'
import type { Criterion, Rubric, Rule } from './rubric.ts'

/** One thing that an examiner looks for in an answer. */
export interface Check {
  id: string
  type: 'key-point' | 'criterion' | 'claim'
  text: string
  cues?: string[] | undefined
  rule?: Rule | undefined
  firstAnswerOnly?: boolean
}

interface Asked {
  kind: QuestionKind
  claim: string | null
  keyPoints: readonly { text: string; cues?: string[] }[]
}

const claimCheck = {
  en: 'Agrees with the quoted résumé line; wrong only for an unexplained contradiction',
  zh: '与所引简历一致；有未解释的矛盾才算wrong',
}

export const criteriaOf = (rubric: Rubric): Criterion[] => rubric.dimensions.flatMap(({ criteria }) => criteria)

/** The question's key points, then the criteria that apply to its kind. */
export function checksFor(question: Asked, rubric: Rubric, language: Language): Check[] {
  const keyPoints = question.keyPoints.map(({ text, cues }, index): Check => ({
    id: keyPointId(index),
    type: 'key-point',
    text,
    cues,
  }))
  const criteria = criteriaOf(rubric)
    .filter(({ kinds }) => kinds.includes(question.kind))
    .map(({ id, check, rule, firstAnswerOnly }): Check => ({
      id,
      type: 'criterion',
      text: check[language],
      rule,
      firstAnswerOnly,
    }))
  const claim: Check[] =
    question.claim === null ? [] : [{ id: CLAIM_CRITERION, type: 'claim', text: claimCheck[language] }]
  return [...keyPoints, ...criteria, ...claim]
}
