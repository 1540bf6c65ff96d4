import * as z from 'zod/mini'
import { interviewKinds, limits, personas, seniorities } from '../examiner/choices.ts'
import { languages } from '../text/language.ts'

const optional = <Schema extends z.ZodMiniType>(schema: Schema, description: string) =>
  z.optional(schema.check(z.describe(description)))

const interview = z.string()
const end = optional(z.boolean(), 'Ends an unfinished interview. Only if the user asks.')

export const parameters = {
  resume: z.object({
    path: optional(z.string(), 'PDF, DOCX, Markdown, text, HTML or an image.'),
    pasted: optional(z.boolean(), "In place of path: the user's latest message is the résumé."),
  }),
  job: z.object({
    path: z.optional(z.string()),
    text: optional(z.string(), 'In place of path: the description, or just a job title.'),
  }),
  start: z.object({
    resume: optional(z.string(), 'Handle from resume_reader.'),
    job: optional(z.string(), 'Handle from jd_parser.'),
    questionCount: z.optional(z.int().check(z.minimum(1), z.maximum(limits.questions))),
    language: z.optional(z.enum(languages)),
    seniority: z.optional(z.enum(seniorities)),
    kind: z.optional(z.enum(interviewKinds)),
    persona: z.optional(z.enum(personas)),
    examiner: optional(z.enum(['model', 'builtin']), 'builtin uses rules and no model. Only if the user asks.'),
    interview: optional(z.string(), 'Alone: an id, or "last", to go on with that interview or retry after a problem.'),
  }),
  answer: z.object({
    interview,
    skip: optional(z.boolean(), 'Skips the question. Only if the user asks.'),
    answer: optional(z.string(), 'Headless runs only. Ignored in a chat.'),
  }),
  scores: z.object({
    interview,
    end,
    question: optional(z.int(), "Gives this question's findings, with the candidate's words."),
    retry: optional(z.boolean(), 'Scores unscored answers again.'),
  }),
  report: z.object({ interview, end }),
}

export type Arguments = { [Tool in keyof typeof parameters]: z.output<(typeof parameters)[Tool]> }
