import { z } from 'zod'
import { languageSchema } from '../schemas.ts'
import { interviewKinds, limits, personas, seniorities } from '../examiner/choices.ts'

export const optionsSchema = z.object({
  language: languageSchema,
  questionCount: z.int().min(1).max(limits.questions).default(6),
  seniority: z.enum(seniorities).default('mid'),
  kind: z.enum(interviewKinds).default('mixed'),
  persona: z.enum(personas).default('guiding'),
  followUpLimit: z.int().min(0).max(limits.followUps).optional().describe('For each question. Default: the most.'),
  warmUp: z.boolean().default(false).describe('Opens with a self-introduction, which is not scored.'),
})

export const newInterviewSchema = optionsSchema
  .extend({
    resume: z.string(),
    job: z.string().describe('A job description, or just a job title.'),
    language: languageSchema.optional().describe("Default: the résumé's."),
    examiner: z.enum(['builtin', 'model']).optional().describe('Default: `model` if one is set up.'),
    rubric: z
      .union([z.string().max(100), z.record(z.string(), z.unknown())])
      .optional()
      .describe("A rubric's id, or a whole rubric as in its file. Default: `default`."),
  })
  .meta({ id: 'NewInterview' })

const position = z.int().describe("The view's `position`. It stops a repeated or outdated request from counting.")

export const actionSchema = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('answer'), text: z.string(), position }),
    z.object({ type: z.enum(['skip', 'rephrase']), position }),
    z.object({ type: z.enum(['pause', 'resume', 'end', 'retry']) }),
    z.object({ type: z.enum(['hint', 'reference']).describe('In a retry or a drill. Marks the attempt as assisted.') }),
  ])
  .meta({ id: 'Action' })

export type Options = z.infer<typeof optionsSchema>
export type NewInterview = z.infer<typeof newInterviewSchema>
export type Action = z.infer<typeof actionSchema>
