import type { Agreement, DimensionAgreement, Figure, FigureName } from './agreement-schema.ts'
import { draws, type Samples, samplesOf } from './bootstrap.ts'
import { bandsOf, levelsAgainstHumans, noLevels } from './level-agreement.ts'
import { againstHeldOut, amongHumans, spearmanOf } from './rank-agreement.ts'
import { meanScore, type RatedItem, type Rating, ratedItemsOf } from './rated-items.ts'
import { type Outcome, reasonFor } from './reasons.ts'
import { mappedScore, scalesOf, type StatedScales } from './scales.ts'

export interface AgreementOptions extends StatedScales {
  /** Of the bootstrap. */
  seed?: number
}

function measureDimension(
  id: string,
  items: RatedItem[],
  scales: Agreement['scales'],
  samples: Samples,
): DimensionAgreement {
  const scored = items.flatMap(({ id: item, index, humans, model }) =>
    model === undefined
      ? []
      : [{ index, point: { item, human: meanScore(humans), model, mapped: mappedScore(model, scales) } }],
  )
  const pairs = scored.map(({ index, point }) => ({ item: index, x: point.human, y: point.mapped ?? point.model }))
  const scale = scales.model && scales.human
  const hasModel = pairs.length > 0
  const outcomes: Record<FigureName, Outcome> = {
    ...amongHumans(items, samples),
    ...againstHeldOut(items, samples),
    modelSpearman: hasModel ? spearmanOf([pairs], samples) : 'no-model',
    ...(hasModel && scale
      ? levelsAgainstHumans(pairs, scale, samples)
      : noLevels(hasModel ? 'unknown-scale' : 'no-model')),
  }

  const reasons: DimensionAgreement['reasons'] = {}
  const figure = (name: FigureName): Figure | null => {
    const outcome = outcomes[name]
    if (typeof outcome !== 'string') return outcome
    reasons[name] = reasonFor(outcome)
    return null
  }
  return {
    id,
    n: items.length,
    nWithModel: pairs.length,
    raters: new Set(items.flatMap(({ humans }) => humans.map(({ rater }) => rater))).size,
    ratio: figure('ratio'),
    heldOutModelSpearman: figure('heldOutModelSpearman'),
    heldOutHumanSpearman: figure('heldOutHumanSpearman'),
    modelSpearman: figure('modelSpearman'),
    qwk: figure('qwk'),
    sameDirection: figure('sameDirection'),
    meanDifference: figure('meanDifference'),
    humanSpearman: figure('humanSpearman'),
    icc: figure('icc'),
    alpha: figure('alpha'),
    reasons,
    bands: hasModel && scale ? bandsOf(pairs, scale, samples) : [],
    points: scored.map(({ point }) => point),
  }
}

/**
 * How well the rater named `model` agrees with the human raters, and they with each other, in each dimension. Ratings
 * are paired by item, any may be missing, and the same ratings always give the same figures.
 */
export function measureAgreement(ratings: Rating[], { seed = 42, ...stated }: AgreementOptions = {}): Agreement {
  const scales = scalesOf(ratings, stated)
  let samples = samplesOf(0, seed)
  const dimensions = Array.from(
    Map.groupBy(ratings, ({ dimension }) => dimension),
    ([id, ofDimension]) => {
      const items = ratedItemsOf(ofDimension)
      // The samples depend on the number of items alone, which dimensions mostly share.
      if (samples.observed.length !== items.length) samples = samplesOf(items.length, seed)
      return measureDimension(id, items, scales, samples)
    },
  )
  return { dimensions, scales, bootstrap: { draws, seed } }
}
