// What the owner is shown of an opening and its candidates.
import { z } from 'zod'
import { reviewSchema, LONGEST_NAME, LONGEST_NOTE } from '../calibration/review.ts'
import { seniorities } from '../examiner/choices.ts'
import { frozenModelsSchema } from '../examiner/frozen-models.ts'
import { examinerSchema } from '../examiner/question.ts'
import { askedQuestionSchema } from '../interview/view.ts'
import { reportSchema } from '../report/report.ts'
import { bilingualSchema, languageSchema, problemSchema } from '../schemas.ts'
import { bands } from './bands.ts'

const bandSchema = z.enum(bands).nullable()
const scoreSchema = z.number().nullable()

export const openingViewSchema = z
  .object({
    id: z.string(),
    createdAt: z.string(),
    title: z.string(),
    questions: z.array(z.object({ topic: z.string(), text: z.string(), keyPoints: z.array(z.string()) })),
    resumeQuestions: z.int(),
    followUpLimit: z.int(),
    language: languageSchema,
    seniority: z.enum(seniorities),
    examiner: examinerSchema,
    models: frozenModelsSchema.nullable(),
    rubric: z.object({
      name: bilingualSchema,
      version: z.string(),
      dimensions: z.array(z.object({ id: z.string(), name: bilingualSchema, levels: z.array(bilingualSchema) })),
    }),
    readers: z.string(),
    retentionDays: z.int(),
    folder: z.string().nullable().describe('Set if `viva screen` made it.'),
    problem: problemSchema.nullable().describe('Why its models cannot be used just now.'),
  })
  .meta({ id: 'Opening' })

export const openingSummarySchema = openingViewSchema
  .pick({ id: true, createdAt: true, title: true, examiner: true, retentionDays: true, folder: true })
  .extend({ candidates: z.int() })

export const linkSchema = z.object({
  id: z.string().describe("The candidate's."),
  name: z.string(),
  token: z.string().describe('A secret: `#/invitation/TOKEN` opens their interview.'),
  expiresAt: z.string(),
})

const flagSchema = z.object({
  kind: z.enum(['unscored', 'cut-short', 'borderline', 'appeal', 'shared', 'mismatch']),
  question: z.int().describe("Its number in this candidate's interview."),
  topic: z.string(),
  quote: z.string().optional(),
  other: z.object({ id: z.string(), name: z.string() }).optional().describe('A candidate who wrote the same.'),
  problem: problemSchema.optional(),
})

const answerSchema = z.object({
  number: z.int().nullable().describe("The question's number in this candidate's interview."),
  status: z.enum(['scored', 'skipped', 'pending', 'unscored', 'unasked']),
  score: scoreSchema,
})

export const newDecisionSchema = z
  .object({
    reviewer: z.string().trim().min(1).max(LONGEST_NAME),
    band: bandSchema.describe("The band to show. Null leaves, or goes back to, the machine's."),
    reason: z.string().trim().min(1).max(LONGEST_NOTE),
  })
  .meta({ id: 'NewDecision' })

const decisionSchema = newDecisionSchema.extend({
  at: z.string(),
  machineBand: bandSchema,
  before: bandSchema.describe('The band that was shown until then.'),
  checked: z.array(z.string()).describe('The flags that this took off the queue.'),
})

const candidateRowSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    file: z.string().nullable(),
    token: linkSchema.shape.token.nullable(),
    expiresAt: z.string().nullable(),
    eraseAt: z.string(),
    status: z.enum(['invited', 'expired', 'interviewing', 'scoring', 'incomplete', 'complete', 'unreadable']),
    problem: problemSchema.nullable().describe('Why their file could not be read.'),
    isRevealed: z.boolean().describe("Until then every score and the machine's band are null."),
    band: bandSchema.describe("A reviewer's, if one has overridden the machine's."),
    machineBand: bandSchema,
    isOverridden: z.boolean(),
    score: scoreSchema.describe('Over the core questions. Null unless the status is `complete`.'),
    dimensions: z.record(z.string(), scoreSchema),
    answers: z.array(answerSchema).describe('One for each core question.'),
    flags: z.array(flagSchema).describe('What waits for a person to look at it.'),
    decisions: z.array(decisionSchema).describe('Oldest first.'),
  })
  .meta({ id: 'Candidate' })

export const comparisonSchema = z.object({
  opening: openingViewSchema,
  candidates: z.array(candidateRowSchema).describe('By name.'),
  promptVersions: z.array(z.string()).describe('More than one means that an upgrade changed the scorer midway.'),
})

export const candidateDetailSchema = z.object({
  opening: openingViewSchema,
  candidate: candidateRowSchema,
  questions: z.array(askedQuestionSchema),
  canRate: z.boolean(),
  packet: z.object({ id: z.string(), raters: z.int() }).nullable(),
  report: reportSchema.nullable().describe('Null until it is revealed.'),
  reviews: z.array(reviewSchema).describe('Empty until it is revealed.'),
})

export type OpeningView = z.infer<typeof openingViewSchema>
export type OpeningSummary = z.infer<typeof openingSummarySchema>
export type Link = z.infer<typeof linkSchema>
export type Flag = z.infer<typeof flagSchema>
export type Answer = z.infer<typeof answerSchema>
export type NewDecision = z.infer<typeof newDecisionSchema>
export type Decision = z.infer<typeof decisionSchema>
export type CandidateRow = z.infer<typeof candidateRowSchema>
export type Comparison = z.infer<typeof comparisonSchema>
export type CandidateDetail = z.infer<typeof candidateDetailSchema>
