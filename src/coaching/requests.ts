import { z } from 'zod'
import { newInterviewSchema, optionsSchema } from '../interview/options.ts'

const { examiner, language } = newInterviewSchema.shape

export const examinerChoiceSchema = z.object({ examiner })

export const topicDrillSchema = z
  .object({
    topic: z.string().trim().min(1).max(80),
    language: language.describe("Default: the topic's."),
    seniority: optionsSchema.shape.seniority,
    examiner,
  })
  .meta({ id: 'TopicDrill' })

export const interviewDateSchema = z.object({ date: z.iso.date().nullable() })

export type TopicDrill = z.infer<typeof topicDrillSchema>
