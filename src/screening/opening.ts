// What an opening is made from, and what it freezes.
import { z } from 'zod'
import { limits } from '../examiner/choices.ts'
import type { FrozenModels } from '../examiner/frozen-models.ts'
import type { ExaminerKind, WrittenQuestion } from '../examiner/question.ts'
import { newInterviewSchema, type Options } from '../interview/options.ts'
import { languageSchema } from '../schemas.ts'
import { questionKinds } from '../scoring/question-kind.ts'
import type { Rubric } from '../scoring/rubric.ts'
import { openingKinds, screeningDefaults, screeningLimits } from './limits.ts'

const line = (longest: number) => z.string().trim().min(1).max(longest)
const days = z.int().min(1).max(screeningLimits.days)

const keyPointSchema = z.object({
  text: line(screeningLimits.keyPoint),
  cues: z.array(line(200)).max(100).optional().describe('Phrases that show the built-in examiner that it was made.'),
  probe: line(screeningLimits.question).optional().describe('What the built-in examiner asks if it was left out.'),
})

const coreQuestionSchema = z
  .object({
    text: line(screeningLimits.question),
    kind: z.enum(questionKinds).optional().describe('Default: guessed from the wording.'),
    topic: line(200).optional().describe('A short title, which the candidate sees.'),
    requirement: z.string().max(limits.job).nullish(),
    keyPoints: z.array(keyPointSchema).max(screeningLimits.keyPoints).nullish().describe("Default: the examiner's."),
    deeper: z.string().max(screeningLimits.question).nullish(),
  })
  .meta({ id: 'CoreQuestion' })

export const draftRequestSchema = newInterviewSchema.pick({ seniority: true, examiner: true }).extend({
  job: z.string().describe('A job description, or just a job title.'),
  language: languageSchema.optional().describe("Default: the job's."),
  kind: z.enum(openingKinds).default('mixed'),
  questionCount: z.int().min(1).max(limits.questions).default(screeningDefaults.coreQuestions),
})

export const newOpeningSchema = draftRequestSchema
  .extend({
    ...newInterviewSchema.pick({ persona: true, rubric: true }).shape,
    questions: z
      .array(coreQuestionSchema)
      .min(1)
      .max(limits.questions)
      .optional()
      .describe('Default: the examiner writes `questionCount` of them.'),
    resumeQuestions: z.int().min(0).max(screeningLimits.resumeQuestions).default(screeningDefaults.resumeQuestions),
    followUpLimit: z.int().min(0).max(limits.followUps).default(limits.followUps),
    readers: line(500).describe('Who will read the answers. Each candidate is shown this.'),
    retentionDays: days.default(screeningDefaults.retentionDays),
  })
  .meta({ id: 'NewOpening' })

export const linkDaysSchema = z.object({ days: days.default(screeningDefaults.linkDays).describe('Until it expires.') })

export const invitationsSchema = linkDaysSchema.extend({
  names: z.array(line(screeningLimits.name)).min(1).max(screeningLimits.invitations),
})

export type CoreQuestion = z.infer<typeof coreQuestionSchema>
export type DraftRequest = z.infer<typeof draftRequestSchema>
export type NewOpening = z.infer<typeof newOpeningSchema>

/** As it is stored. Nothing in it changes, but for a folder's questions and retention, which follow each run. */
export interface Opening {
  id: string
  createdAt: string
  title: string
  job: string
  /** The core questions, each with its key points. */
  questions: WrittenQuestion[]
  resumeQuestions: number
  options: Pick<Options, 'language' | 'seniority' | 'persona'> & { followUpLimit: number }
  examiner: ExaminerKind
  models: FrozenModels | null
  rubric: Rubric
  readers: string
  retentionDays: number
  /** Where its transcripts come from, if `viva screen` made it. Such an opening takes no invitations. */
  folder: string | null
}
