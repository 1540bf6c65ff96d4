// What the faces are shown of an interview. Key points and later questions stay out.
import { z } from 'zod'
import { examinerSchema, turnSchema } from '../examiner/question.ts'
import { problemSchema } from '../schemas.ts'
import { questionKinds } from '../scoring/question-kind.ts'
import { assistanceSchema, helpSchema } from './help.ts'
import { optionsSchema } from './options.ts'

const statusSchema = z.enum(['active', 'paused', 'ended'])
const practiceSchema = z.enum(['retry', 'drill']).nullable().describe('Null for a whole interview.')

export const askedQuestionSchema = z.object({
  number: z.int().describe('From 1. The warm-up is 0.'),
  kind: z.enum(questionKinds),
  topic: z.string(),
  claim: z.string().nullable().describe('The résumé claim that the question quotes.'),
  requirement: z.string().nullable(),
  source: z.string().nullable().describe('The bank entry or library file that the question came from.'),
  assisted: assistanceSchema.nullable().describe('The most help that the candidate asked for.'),
  turns: z.array(turnSchema),
})

export const interviewViewSchema = z
  .object({
    id: z.string(),
    revision: z.int().describe('Rises with every change, scores included.'),
    title: z.string(),
    status: statusSchema,
    options: optionsSchema,
    examiner: examinerSchema,
    model: z.string().nullable().describe('The model and its endpoint, by name.'),
    position: z.int().describe('The number of turns so far.'),
    waitingFor: z.enum(['candidate', 'interviewer']).nullable(),
    problem: problemSchema.nullable().describe('Why the interviewer cannot go on. Send `retry`, `skip` or `end`.'),
    canSkip: z.boolean(),
    practice: practiceSchema,
    targetId: z.string().nullable().describe('The job, as coaching knows it. Null for a drill on a topic.'),
    help: helpSchema.nullable().describe('For the open question of a retry or a drill.'),
    questions: z.array(askedQuestionSchema),
  })
  .meta({ id: 'Interview' })

export const interviewSummarySchema = z
  .object({
    id: z.string(),
    title: z.string(),
    createdAt: z.string(),
    status: statusSchema,
    examiner: examinerSchema,
    practice: practiceSchema,
    answered: z.int(),
    questionCount: z.int(),
    overall: z.number().nullable(),
    complete: z.boolean(),
  })
  .meta({ id: 'InterviewSummary' })

export const requirementMatchSchema = z
  .object({
    requirement: z.string(),
    status: z.enum(['supported', 'partly', 'unsupported']),
    found: z.array(z.string()).describe("The requirement's terms that the résumé has."),
    missing: z.array(z.string()),
    evidence: z.array(z.string()).describe('Lines of the résumé.'),
  })
  .meta({ id: 'RequirementMatch' })

export type InterviewView = z.infer<typeof interviewViewSchema>
export type InterviewSummary = z.infer<typeof interviewSummarySchema>
export type RequirementMatch = z.infer<typeof requirementMatchSchema>

export type InterviewEvent =
  | { type: 'view'; view: InterviewView }
  /** All of the interviewer's next turn so far. It belongs to the view with this `position`. */
  | { type: 'text'; position: number; text: string }
  | { type: 'deleted' }
