// What the faces are shown of coaching.
import { z } from 'zod'
import { scorerSchema } from '../calibration/scorer.ts'
import { examinerSchema } from '../examiner/question.ts'
import { assistanceSchema } from '../interview/help.ts'
import { statuses } from '../interview/standing.ts'
import { interviewSummarySchema } from '../interview/view.ts'
import { reportSchema } from '../report/report.ts'
import { bilingualSchema, languageSchema } from '../schemas.ts'
import { findingSchema } from '../scoring/finding.ts'

const placeSchema = z.object({ interviewId: z.string(), number: z.int().describe("The question's, in that report.") })

const attemptSchema = placeSchema
  .extend({
    at: z.string(),
    topic: z.string(),
    question: z.string(),
    score: z.number(),
    isSkipped: z.boolean(),
    isMismatch: z.boolean().describe("The answer contradicted the résumé's claim."),
    isRetry: z.boolean(),
    assisted: assistanceSchema.nullable(),
    examiner: examinerSchema,
  })
  .meta({ id: 'Attempt' })

const targetSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    interviews: z.int().describe('Those that have ended, with at least one question answered or skipped.'),
    lastAt: z.string(),
    examiner: examinerSchema.describe('Of its latest interview.'),
    date: z.string().nullable().describe('Of the real interview.'),
    daysLeft: z.int().nullable().describe('Null without a date, or after it.'),
  })
  .meta({ id: 'Target' })

const subjectSchema = z
  .object({
    targetId: z.string(),
    type: z.enum(['requirement', 'claim']),
    text: z.string(),
    status: z.enum(statuses).describe('The built-in examiner gives `covered`, and never `defended`.'),
    questions: z.int().describe('How many different questions have tested it.'),
    evidence: attemptSchema.nullable().describe('The answer that decides the status.'),
  })
  .meta({ id: 'ReadinessItem' })

const changeSchema = z
  .object({
    difference: z.number(),
    margin: z.number().nullable().describe('What chance alone could give.'),
    verdict: z
      .enum(['better', 'worse', 'unclear', 'too-few', 'unmeasured', 'unlike', 'assisted'])
      .describe('`unmeasured`: `viva doctor` has not measured this model. `unlike`: the scorers differ.'),
  })
  .meta({ id: 'Change' })

const trendSchema = z.object({
  scorer: scorerSchema,
  interviews: z.int(),
  compared: z.int().describe('Each change is between this many of the first interviews and as many of the last.'),
  points: z
    .array(z.object({ interviewId: z.string(), at: z.string(), scores: z.array(z.number().nullable()) }))
    .describe('The latest interviews, oldest first, with a score for each of `measures`.'),
  measures: z
    .array(z.object({ id: z.string().nullable(), name: bilingualSchema, change: changeSchema.nullable() }))
    .describe('The total, whose id is null, then each dimension that was assessed.'),
  unassessed: z.array(bilingualSchema).describe('The other dimensions.'),
})

const drillSchema = z
  .object({ last: attemptSchema, attempts: z.int(), dueOn: z.string(), targetId: z.string().nullable() })
  .meta({ id: 'Drill' })

export const todaySchema = z
  .object({
    targets: z.array(targetSchema).describe('Those with an interview ahead, soonest first; then the latest practised.'),
    counts: z.record(z.enum(statuses), z.int()).describe("Of the first target's readiness map."),
    hasPractisedToday: z.boolean().describe('The first target has had an interview today that ended past half-way.'),
    unfinished: z.array(interviewSummarySchema),
    due: z.array(drillSchema).describe('The most pressing few.'),
    dueCount: z.int(),
    next: z.object({ dueOn: z.string(), count: z.int() }).nullable().describe('The next day with drills after today.'),
    hasHistory: z.boolean(),
    isOutsideBank: z
      .boolean()
      .describe("The shipped bank has only behavioural questions for the first target's field."),
  })
  .meta({ id: 'Today' })

export const readinessSchema = z
  .object({
    target: targetSchema,
    targets: z.array(targetSchema),
    items: z.array(subjectSchema),
    counts: z.record(z.enum(statuses), z.int()),
    onPaper: z.array(z.string()).describe('Requirements that no question can test, such as a degree.'),
    trends: z.array(trendSchema).describe('One for each examiner, model and rubric, the latest used first.'),
    endedEarly: z.int().describe('The interviews that `trends` leaves out, since they ended before half-way.'),
  })
  .meta({ id: 'Readiness' })

const partSchema = z.object({
  type: z
    .enum(['text', 'blank', 'blocked', 'added'])
    .describe(
      '`blocked` stands where a model wrote a figure of its own. `added` is a sentence mostly of its own words.',
    ),
  text: z.string().describe('For a blank, what to fill in.'),
})

export const betterAnswerSchema = z
  .object({
    model: z.string().nullable().describe("Null where rules arranged the candidate's own sentences."),
    paragraphs: z.array(z.array(partSchema)),
  })
  .meta({ id: 'BetterAnswer' })

const verdictSchema = findingSchema.shape.verdict
const sideSchema = z.object({ attempt: attemptSchema, review: reportSchema.shape.questions.element })

export const questionHistorySchema = z
  .object({
    language: languageSchema,
    targetId: z.string().nullable(),
    attempts: z.array(attemptSchema).describe('Every attempt at this question, oldest first.'),
    shown: sideSchema,
    comparison: sideSchema
      .extend({
        change: changeSchema.describe('From the earlier of the two attempts to the later.'),
        criteria: z.array(
          z.object({
            name: z.string(),
            before: verdictSchema,
            after: verdictSchema,
            outcome: z.enum(['won', 'lost', 'kept', 'missing']),
          }),
        ),
      })
      .nullable()
      .describe('Another attempt: by default the one before.'),
    arranged: betterAnswerSchema,
    rewritten: betterAnswerSchema.nullable(),
    dueOn: z.string().nullable().describe('Null if it was never weak.'),
    isDue: z.boolean(),
    isRetired: z.boolean(),
    nextDue: placeSchema.nullable().describe('Another question that is due today.'),
  })
  .meta({ id: 'QuestionHistory' })

export const sheetSchema = z
  .object({
    target: targetSchema,
    language: languageSchema,
    stories: z.array(placeSchema.extend({ about: z.string(), sentences: z.array(z.string()).describe('Verbatim.') })),
    weakSpots: z.array(placeSchema.extend({ about: z.string(), remember: z.array(z.string()) })),
    habits: z.array(z.string()),
    likelyQuestions: z.array(z.string()),
    isUnchecked: z.boolean().describe('Some of it rests on the built-in examiner, which does not check correctness.'),
  })
  .meta({ id: 'Sheet' })

export const seats = ['manager', 'peer', 'sceptic'] as const
const speakerSchema = z.enum([...seats, 'moderator'])

export const debriefSchema = z
  .object({
    model: z.string().nullable().describe('Null where rules spoke for the panel.'),
    language: languageSchema,
    findings: z.array(
      z.object({
        label: z.string().describe('A remark cites it in square brackets, as [F1].'),
        number: z.int(),
        name: z.string(),
        verdict: verdictSchema,
        quote: z.string().nullable(),
      }),
    ),
    remarks: z.array(z.object({ speaker: speakerSchema, text: z.string() })),
    silent: z.array(speakerSchema).describe('Those who failed, or cited no finding, in some turn.'),
  })
  .meta({ id: 'Debrief' })

export type Place = z.infer<typeof placeSchema>
export type AttemptView = z.infer<typeof attemptSchema>
export type Target = z.infer<typeof targetSchema>
export type Subject = z.infer<typeof subjectSchema>
export type Change = z.infer<typeof changeSchema>
export type Trend = z.infer<typeof trendSchema>
export type Drill = z.infer<typeof drillSchema>
export type Today = z.infer<typeof todaySchema>
export type Readiness = z.infer<typeof readinessSchema>
export type Part = z.infer<typeof partSchema>
export type BetterAnswer = z.infer<typeof betterAnswerSchema>
export type QuestionHistory = z.infer<typeof questionHistorySchema>
export type Sheet = z.infer<typeof sheetSchema>
export type Debrief = z.infer<typeof debriefSchema>
export type Speaker = z.infer<typeof speakerSchema>
