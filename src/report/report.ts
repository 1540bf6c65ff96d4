// The report's shape. Its own texts are in the interview's language.
import { z } from 'zod'
import { examinerSchema, turnSchema } from '../examiner/question.ts'
import { askedQuestionSchema } from '../interview/view.ts'
import { languageSchema, problemSchema } from '../schemas.ts'
import { findingSchema, quoteSchema } from '../scoring/finding.ts'

const reportFindingSchema = findingSchema
  .extend({
    type: z.enum(['criterion', 'key-point', 'claim']),
    name: z.string().describe("The criterion's name, or the key point itself."),
    pointsLost: z.number().describe("Of the question's 100."),
    advice: z.string().optional().describe('What to do instead, where points were lost.'),
  })
  .meta({ id: 'Finding' })

const resultSchema = z.object({
  score: z.number().describe("The question's."),
  finding: reportFindingSchema,
  model: z.string().nullable(),
  promptVersion: z.string(),
})

const disputeSchema = z.object({
  at: z.string(),
  criterion: z.string(),
  quote: z.string().nullable(),
  note: z.string().nullable(),
  before: resultSchema,
  after: resultSchema,
})

const figureSchema = z.object({ value: z.number(), low: z.number(), high: z.number() }).nullable()

const measuredAgreementSchema = z.object({
  interviews: z.int(),
  raters: z.int(),
  dimensions: z.array(z.object({ id: z.string(), n: z.int(), modelSpearman: figureSchema, ratio: figureSchema })),
})

const reportQuestionSchema = askedQuestionSchema
  .extend({
    question: z.string(),
    status: z.enum(['scored', 'unscored', 'skipped']),
    pending: z.boolean().describe('Unscored only because its turn has not come yet.'),
    problem: problemSchema.nullable().describe('Why it is unscored.'),
    score: z.number().nullable(),
    coverage: z.number().nullable(),
    cap: z.string().nullable().describe('Why the score was capped, if it was.'),
    followUps: z.int(),
    keyPoints: z.array(z.string()),
    findings: z.array(reportFindingSchema),
    disputes: z.array(disputeSchema).describe('Oldest first. `score` and `findings` are as the last one left them.'),
  })
  .meta({ id: 'ReportQuestion' })

const fixSchema = z.object({
  title: z.string(),
  points: z.number().describe("What it cost of the interview's 100."),
  questions: z.array(z.int()).describe('The numbers of the questions where it cost points, costliest first.'),
  criterion: z.string().nullable().describe('The finding in the first of those questions.'),
  quote: quoteSchema.nullable(),
  reason: z.string().nullable(),
  advice: z.string(),
})

export const reportSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    createdAt: z.string(),
    language: languageSchema,
    examiner: examinerSchema,
    models: z.array(z.string()).describe('The models that scored.'),
    promptVersions: z.array(z.string()),
    rubric: z.object({ id: z.string(), version: z.string(), name: z.string() }),
    calibration: z.object({
      statement: z.string(),
      measured: measuredAgreementSchema.nullable().describe('With this examiner, model, prompt and rubric version.'),
    }),
    pending: z.boolean().describe('Some answers are still being scored.'),
    complete: z.boolean().describe('Every planned question was scored or skipped.'),
    overall: z.number().nullable(),
    overallBeforeDisputes: z.number().nullable(),
    counts: z.object({ planned: z.int(), scored: z.int(), skipped: z.int(), unscored: z.int(), unasked: z.int() }),
    basis: z.string().describe('How many questions the total covers, as a sentence.'),
    notices: z.array(z.string()).describe('What a reader must know before trusting the scores.'),
    dimensions: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        weight: z.number(),
        score: z.number().nullable(),
        comment: z.string(),
      }),
    ),
    fixes: z.array(fixSchema).describe('The three costliest things to fix.'),
    practise: z.array(z.string()).describe('What to practise next.'),
    warmUp: z.array(turnSchema),
    questions: z.array(reportQuestionSchema),
  })
  .meta({ id: 'Report' })

export type Report = z.infer<typeof reportSchema>
export type ReportQuestion = z.infer<typeof reportQuestionSchema>
export type ReportFinding = z.infer<typeof reportFindingSchema>
export type ReportDispute = z.infer<typeof disputeSchema>
export type MeasuredAgreement = z.infer<typeof measuredAgreementSchema>
export type Fix = z.infer<typeof fixSchema>
