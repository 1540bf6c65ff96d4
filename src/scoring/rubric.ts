import { z } from 'zod'
import { bilingualSchema } from '../schemas.ts'
import { questionKinds } from './question-kind.ts'

/** The checks that the built-in examiner can make without a model. */
export const rules = ['order', 'outcome', 'own-action', 'figures'] as const
export type Rule = (typeof rules)[number]

const criterionSchema = z.object({
  id: z.string(),
  name: bilingualSchema,
  /** What the scorer is asked to find. */
  check: bilingualSchema,
  advice: bilingualSchema,
  kinds: z.array(z.enum(questionKinds)),
  /** Judged before any follow-up, as a follow-up supplies the structure that the answer lacked. */
  firstAnswerOnly: z.boolean().default(false),
  rule: z.enum(rules).optional(),
})

const dimensionSchema = z.object({
  id: z.string(),
  name: bilingualSchema,
  weight: z.number(),
  /** How much of the dimension the question's key points decide; its criteria share the rest. */
  keyPointShare: z.number().default(0),
  /** What a 1, 2, 3, 4 and 5 look like to a human rater. */
  levels: z.array(bilingualSchema).length(5),
  criteria: z.array(criterionSchema),
})

export const rubricSchema = z.object({
  id: z.string(),
  version: z.string(),
  name: bilingualSchema,
  dimensions: z.array(dimensionSchema),
})

export type Rubric = z.infer<typeof rubricSchema>
export type Dimension = z.infer<typeof dimensionSchema>
export type Criterion = z.infer<typeof criterionSchema>
