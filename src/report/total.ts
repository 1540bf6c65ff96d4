import type { Scored } from '../examiner/assess.ts'
import { closedQuestions, type Interview, type Question } from '../interview/interview.ts'
import { mean } from '../scoring/score.ts'

export const rounded = (value: number, decimals = 0): number =>
  Math.round(value * 10 ** decimals + 1e-9) / 10 ** decimals

export const scoredOf = ({ assessment }: Question): Scored | null =>
  assessment?.status === 'scored' ? assessment : null

/** Every scoring that a question has had, the first first. */
export const scoringsOf = (question: Question): Scored[] =>
  [...(question.disputes ?? []).map(({ before }) => before), scoredOf(question)].filter((scored) => scored !== null)

/** The mean over questions, where a skipped one earns nothing and one without a value is left out. */
export function meanOver(
  questions: readonly Question[],
  valueOf: (scored: Scored) => number | undefined,
): number | null {
  const values = questions.flatMap((question) => {
    const scored = scoredOf(question)
    return (scored && valueOf(scored)) ?? []
  })
  const skipped = questions.filter(({ stage }) => stage === 'skipped').map(() => 0)
  // Skips alone must not turn an outage, or a dimension that nobody assessed, into a zero.
  if (values.length === 0 && skipped.length < questions.length) return null
  const value = mean([...values, ...skipped])
  return value === null ? null : rounded(value)
}

export function totalOf({ setup, state }: Interview) {
  const questions = closedQuestions(state)
  const planned = setup.options.questionCount
  const scored = questions.filter(scoredOf).length
  const skipped = questions.filter(({ stage }) => stage === 'skipped').length
  return {
    overall: meanOver(questions, ({ score }) => score),
    complete: scored + skipped === planned,
    counts: {
      planned,
      scored,
      skipped,
      unscored: questions.length - scored - skipped,
      unasked: planned - questions.length,
    },
  }
}
