import { z } from 'zod'
import type { QuestionKind } from '../scoring/question-kind.ts'

export const turnSchema = z
  .object({
    role: z.enum(['interviewer', 'candidate']),
    kind: z
      .enum(['question', 'follow-up', 'clarification', 'answer', 'request'])
      .describe('A `request` is a skip, a pause or a question to the interviewer. Only an `answer` is scored.'),
    text: z.string(),
  })
  .meta({ id: 'Turn' })
export type Turn = z.infer<typeof turnSchema>

export const examinerSchema = z.enum(['builtin', 'model'])
export type ExaminerKind = z.infer<typeof examinerSchema>

export interface KeyPoint {
  text: string
  /** Phrases, any of which shows that the point was made. */
  cues?: string[]
  /** What to ask when the point was left out. */
  probe?: string
}

/** A question as the questioner writes it. */
export interface WrittenQuestion {
  kind: QuestionKind
  /** The competency that it tests, as a short title. */
  topic: string
  text: string
  /** The résumé claim that it quotes, verbatim. */
  claim: string | null
  /** The job requirement that it tests, verbatim. */
  requirement: string | null
  /** The bank entry or library file that it came from. */
  source: string | null
  /** Null until the key-point writer has run. */
  keyPoints: KeyPoint[] | null
  /** What to ask of a candidate who covered everything. */
  deeper: string | null
}
