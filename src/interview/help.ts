// Hints and the reference answer, which only a retry or a drill offers. They stay out of the turns, so that
// neither the prober nor the scorer sees them.
import { z } from 'zod'
import type { KeyPoint } from '../examiner/question.ts'
import { Problem } from '../problem.ts'
import { openingOf } from '../text/opening.ts'
import { estimateTokens } from '../text/tokens.ts'
import { openQuestion, type Question, type State } from './interview.ts'

export const assistanceSchema = z.enum(['hint', 'reference'])
export type Assistance = z.infer<typeof assistanceSchema>

export const helpSchema = z.object({
  isReady: z.boolean().describe('False while the key points are being written, and for a question that has none.'),
  hints: z.array(z.string()).describe('Those given so far.'),
  hintsLeft: z.int(),
  reference: z.array(z.string()).nullable().describe('What a good answer covers, once it has been asked for.'),
})

const HINT_SHARE = 0.6
const SHORTEST_HINT_TOKENS = 8

const noHelp = (): Problem =>
  new Problem(
    'no-help',
    {
      en: 'There is no hint or reference answer here. Retries and drills have them, once a question’s key points are ready.',
      zh: '这里没有提示或参考答案。重答和专项练习中，题目的要点拟好之后才会提供。',
    },
    'conflict',
  )

/** A leading question where the point has one, and otherwise its first words. */
const hintAt = ({ text, probe }: KeyPoint): string =>
  probe ?? openingOf(text, Math.max(SHORTEST_HINT_TOKENS, estimateTokens(text) * HINT_SHARE))

export const assistanceOf = ({ help }: Question): Assistance | null =>
  help?.sawReference ? 'reference' : help ? 'hint' : null

/** Changes `state` in place. */
export function giveHelp(state: State, wanted: Assistance): void {
  const question = openQuestion(state)
  if (!state.offersHelp || !question?.keyPoints?.length) throw noHelp()
  const help = (question.help ??= { hints: 0, sawReference: false })
  if (wanted === 'reference') help.sawReference = true
  else help.hints = Math.min(help.hints + 1, question.keyPoints.length)
}

export function helpIn(state: State): z.infer<typeof helpSchema> | null {
  const question = openQuestion(state)
  if (!state.offersHelp || !question) return null
  const points = question.keyPoints ?? []
  const { hints = 0, sawReference = false } = question.help ?? {}
  return {
    isReady: points.length > 0,
    hints: points.slice(0, hints).map(hintAt),
    hintsLeft: points.length - hints,
    reference: sawReference ? points.map(({ text }) => text) : null,
  }
}
