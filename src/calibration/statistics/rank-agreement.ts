/** The figures that rest on ranks or on the humans alone, and so need no common scale. */
import { ordinalAlpha } from './alpha.ts'
import { type Estimator, estimate, figureOf, type Samples } from './bootstrap.ts'
import { icc } from './icc.ts'
import { meanScore, type RatedItem } from './rated-items.ts'
import { fewestItems, type Outcome } from './reasons.ts'
import { itemsIn, meanSpearman, type Pair, varies } from './spearman.ts'

export const coefficientRange = [-1, 1] as const

/** The mean correlation of the groups that are large enough to have one. */
export function spearmanOf(groups: Pair[][], samples: Samples): Outcome {
  const large = groups.filter((pairs) => pairs.length >= fewestItems)
  if (large.length === 0) return 'too-few-items'
  const usable = large.filter(varies)
  return figureOf(estimate(meanSpearman(usable), samples), itemsIn(usable), coefficientRange)
}

/** For each two raters, their scores on the items that both rated. */
function raterPairsOf(items: RatedItem[]): Pair[][] {
  const pairs = items.flatMap(({ index, humans }) =>
    humans.flatMap((first, place) =>
      humans
        .slice(place + 1)
        .map((second) => ({ raters: `${first.rater}\0${second.rater}`, item: index, x: first.score, y: second.score })),
    ),
  )
  return [...Map.groupBy(pairs, ({ raters }) => raters).values()]
}

export function amongHumans(items: RatedItem[], samples: Samples): Record<'humanSpearman' | 'icc' | 'alpha', Outcome> {
  const shared = items.filter(({ humans }) => humans.length > 1)
  if (shared.length < fewestItems) {
    const reason = shared.length === 0 ? 'one-rater' : 'too-few-items'
    return { humanSpearman: reason, icc: reason, alpha: reason }
  }
  const coefficient = (estimator: Estimator): Outcome =>
    figureOf(estimate(estimator, samples), shared.length, coefficientRange)
  const raters = shared.flatMap(({ humans }) => humans.map(({ rater }) => rater))
  // Unless someone rated two items, a rater's severity cannot be told from chance.
  const ratersRecur = new Set(raters).size < raters.length
  return {
    humanSpearman: spearmanOf(raterPairsOf(shared), samples),
    icc: ratersRecur ? coefficient(icc(shared)) : 'too-few-items',
    alpha: coefficient(ordinalAlpha(shared)),
  }
}

/** For each rater: that rater and the model, on the same items, against the mean of the other raters. */
function heldOutPairsOf(items: RatedItem[]): { human: Pair[]; model: Pair[] }[] {
  const rows = items.flatMap(({ index: item, humans, model }) => {
    if (model === undefined || humans.length < 2) return []
    return humans.map(({ rater, score }, place) => {
      const others = meanScore(humans.toSpliced(place, 1))
      return { rater, human: { item, x: score, y: others }, model: { item, x: model, y: others } }
    })
  })
  return Array.from(Map.groupBy(rows, ({ rater }) => rater).values(), (ofRater) => ({
    human: ofRater.map(({ human }) => human),
    model: ofRater.map(({ model }) => model),
  }))
}

type HeldOut = Record<'ratio' | 'heldOutModelSpearman' | 'heldOutHumanSpearman', Outcome>

const noHeldOut = (reason: Outcome): HeldOut => ({
  ratio: reason,
  heldOutModelSpearman: reason,
  heldOutHumanSpearman: reason,
})

/**
 * A mean of several raters is steadier than one rater, so whoever is compared with it looks better. The model and a
 * held-out human therefore face the same remaining raters, and a model as noisy as a human comes out at 1.
 */
export function againstHeldOut(items: RatedItem[], samples: Samples): HeldOut {
  if (items.every(({ model }) => model === undefined)) return noHeldOut('no-model')
  if (items.every(({ humans }) => humans.length < 2)) return noHeldOut('one-rater')
  const large = heldOutPairsOf(items).filter(({ human }) => human.length >= fewestItems)
  if (large.length === 0) return noHeldOut('too-few-items')
  const usable = large.filter(({ human, model }) => varies(human) && varies(model))
  const humanPairs = usable.map(({ human }) => human)
  const count = itemsIn(humanPairs)
  const human = estimate(meanSpearman(humanPairs), samples)
  const model = estimate(meanSpearman(usable.map((pairs) => pairs.model)), samples)
  const baseline = figureOf(human, count, coefficientRange)
  if (baseline === 'no-variance') return noHeldOut(baseline)

  const value = model.value / human.value
  const resampled = model.resampled.map((rho, draw) => rho / (human.resampled[draw] ?? Number.NaN))
  return {
    // A ratio whose denominator may be 0 has no bounded interval (Fieller), and two negatives would look like success.
    ratio: baseline.low > 0 ? figureOf({ value, resampled }, count, [value - 1, value + 1]) : 'raters-disagree',
    heldOutModelSpearman: figureOf(model, count, coefficientRange),
    heldOutHumanSpearman: baseline,
  }
}
