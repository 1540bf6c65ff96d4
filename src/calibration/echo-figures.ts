// The figures under the names that Echo Interview's scripts read. The values are Viva's.
import { z } from 'zod'
import { mean } from '../scoring/score.ts'
import type { DimensionAgreement, FigureName } from './statistics/agreement-schema.ts'
import { fewestItems } from './statistics/reasons.ts'
import type { StoredAgreement } from './views.ts'

const value = z.number().nullable()

const dimensionSchema = z.object({
  n: z.int(),
  spearman_rho: value,
  ci95: z.array(z.number()).nullable(),
  direction_rate: value,
  human_baseline_rho: value,
  agreement_vs_human: value,
  badcase_matrix: z.array(
    z.object({ bucket: z.string(), count: z.int(), mean_residual: value, interpretation: z.string() }),
  ),
  note: z.string().optional(),
})

export const echoFiguresSchema = z.object({
  error: z.string().optional().describe('Why there are no figures yet.'),
  human_baseline_rho: value,
  per_dimension: z.record(z.string(), dimensionSchema),
  overall: z.object({ ai_human_rho_mean: value, human_rho_mean: value, headline: z.string() }),
})

/** A step of the 1-5 scale, in points of 100. */
const POINTS_A_LEVEL = 25

function dimensionFigures(dimension: DimensionAgreement): z.infer<typeof dimensionSchema> {
  const { n, modelSpearman, sameDirection, humanSpearman, ratio, bands, reasons } = dimension
  return {
    n,
    spearman_rho: modelSpearman?.value ?? null,
    ci95: modelSpearman && [modelSpearman.low, modelSpearman.high],
    direction_rate: sameDirection?.value ?? null,
    human_baseline_rho: humanSpearman?.value ?? null,
    agreement_vs_human: ratio?.value ?? null,
    badcase_matrix: bands.map((band) => ({
      bucket: band.id,
      count: band.n,
      mean_residual: band.meanDifference && band.meanDifference.value * POINTS_A_LEVEL,
      interpretation: band.tendency,
    })),
    note: reasons.modelSpearman?.message.en,
  }
}

export function echoFigures({ dimensions, packets }: StoredAgreement): z.infer<typeof echoFiguresSchema> {
  const meanOf = (name: FigureName) => mean(dimensions.flatMap((dimension) => dimension[name]?.value ?? []))
  const ratios = dimensions.flatMap(({ id, ratio }) =>
    ratio ? `${id} ${ratio.value.toFixed(2)} [${ratio.low.toFixed(2)}, ${ratio.high.toFixed(2)}]` : [],
  )
  return {
    ...(packets < fewestItems && { error: `Figures need ${fewestItems} rated and revealed packets of one scorer.` }),
    human_baseline_rho: meanOf('humanSpearman'),
    per_dimension: Object.fromEntries(dimensions.map((dimension) => [dimension.id, dimensionFigures(dimension)])),
    overall: {
      ai_human_rho_mean: meanOf('modelSpearman'),
      human_rho_mean: meanOf('humanSpearman'),
      headline: ratios.length > 0 ? `Ratio to a held-out human rater: ${ratios.join('; ')}` : 'No ratio yet.',
    },
  }
}
