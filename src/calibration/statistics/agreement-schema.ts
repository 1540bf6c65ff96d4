/** The agreement figures as the command and the API return them. */
import { z } from 'zod'
import { bilingualSchema } from '../../schemas.ts'

const figure = z
  .object({ value: z.number(), low: z.number(), high: z.number() })
  .describe('An estimate with its 95% interval')
const scale = z.object({ min: z.number(), max: z.number() })
const reason = z.object({
  code: z.enum(['no-model', 'one-rater', 'too-few-items', 'no-variance', 'raters-disagree', 'unknown-scale']),
  message: bilingualSchema,
})

const figures = z.object({
  ratio: figure.nullable().describe('heldOutModelSpearman over heldOutHumanSpearman; 1 is as good as a human rater'),
  heldOutModelSpearman: figure.nullable().describe('The model against the other raters, holding out each in turn'),
  heldOutHumanSpearman: figure.nullable().describe('The held-out rater against the same raters, on the same items'),
  modelSpearman: figure.nullable().describe('The model against the human mean'),
  qwk: figure.nullable().describe('Quadratic weighted kappa of the model and the human mean'),
  sameDirection: figure.nullable().describe('Share of items that both put on the same side of the midpoint'),
  meanDifference: figure.nullable().describe('The model minus the human mean, on the human scale'),
  humanSpearman: figure.nullable().describe('Mean over pairs of human raters, on the items that both rated'),
  icc: figure.nullable().describe('ICC(2,1) among the human raters'),
  alpha: figure.nullable().describe("Krippendorff's ordinal alpha among the human raters"),
})

const band = z.object({
  id: z.enum(['low', 'middle', 'high']).describe('Of the human mean; on 1-5: up to 3, between, and from 4'),
  n: z.int(),
  meanDifference: figure.nullable(),
  tendency: z.enum(['harsh', 'lenient', 'even', 'unclear']),
  reason: reason.optional(),
})

const dimension = z.object({
  id: z.string(),
  n: z.int().describe('Items with a human rating'),
  nWithModel: z.int().describe('Those of them that the model scored too'),
  raters: z.int().describe('Human raters'),
  ...figures.shape,
  reasons: z.partialRecord(figures.keyof(), reason).describe('Why each null figure is null'),
  bands: z.array(band).describe('Empty where the scales are unknown'),
  points: z.array(
    z.object({
      item: z.string(),
      human: z.number().describe('The human mean'),
      model: z.number().describe('As given, on the scale of the model'),
      mapped: z.number().nullable().describe('On the human scale'),
    }),
  ),
})

export const agreementSchema = z.object({
  dimensions: z.array(dimension),
  scales: z.object({ human: scale.nullable(), model: scale.nullable(), note: bilingualSchema }),
  bootstrap: z.object({ draws: z.int(), seed: z.int() }),
})

export type Agreement = z.infer<typeof agreementSchema>
export type DimensionAgreement = z.infer<typeof dimension>
export type Band = z.infer<typeof band>
export type Figure = z.infer<typeof figure>
export type FigureName = keyof z.infer<typeof figures>
export type Reason = z.infer<typeof reason>
export type Scale = z.infer<typeof scale>
