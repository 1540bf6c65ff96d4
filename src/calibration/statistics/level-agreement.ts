/** Whether the model scores at the humans' level. In each pair `x` is the human mean and `y` the model, on one scale. */
import type { Band, Figure, Scale } from './agreement-schema.ts'
import { type Estimator, estimate, figureOf, type Samples } from './bootstrap.ts'
import { coefficientRange } from './rank-agreement.ts'
import { fewestItems, type Outcome, reasonFor } from './reasons.ts'
import { type Pair, varies } from './spearman.ts'

/** One point of a five-point scale. */
const stepOf = ({ min, max }: Scale): number => (max - min) / 4
const midpointOf = ({ min, max }: Scale): number => (min + max) / 2
/** In steps: 5 points in 100. */
const negligibleDifference = 0.2

function meanOf(pairs: Pair[], valueOf: (pair: Pair) => number): Estimator {
  const items = Int32Array.from(pairs, ({ item }) => item)
  const values = Float64Array.from(pairs, valueOf)
  return (weights) => {
    let sum = 0
    let total = 0
    for (let place = 0; place < items.length; place++) {
      const weight = weights[items[place] ?? 0] ?? 0
      sum += weight * (values[place] ?? 0)
      total += weight
    }
    return sum / total
  }
}

/**
 * One minus the mean squared difference over its value under independence. On whole scores that is Cohen's quadratic
 * weighted kappa; means and mapped scores need no rounding, which would push every x.5 one way.
 */
function quadraticKappa(pairs: Pair[]): Estimator {
  const observed = meanOf(pairs, ({ x, y }) => (x - y) ** 2)
  const squares = meanOf(pairs, ({ x, y }) => x * x + y * y)
  const human = meanOf(pairs, ({ x }) => x)
  const model = meanOf(pairs, ({ y }) => y)
  return (weights) => 1 - observed(weights) / (squares(weights) - 2 * human(weights) * model(weights))
}

/** A score at the midpoint has no side: it agrees with any other that is less than half a step away. */
function onSameSide({ x, y }: Pair, scale: Scale): boolean {
  const sides = (x - midpointOf(scale)) * (y - midpointOf(scale))
  return sides === 0 ? Math.abs(x - y) < stepOf(scale) / 2 : sides > 0
}

function meanDifferenceOf(pairs: Pair[], scale: Scale, samples: Samples): Outcome {
  if (pairs.length < fewestItems) return 'too-few-items'
  const estimator = meanOf(pairs, ({ x, y }) => y - x)
  const difference = estimate(estimator, samples)
  return figureOf(difference, pairs.length, [difference.value - stepOf(scale), difference.value + stepOf(scale)])
}

export type Levels = Record<'qwk' | 'sameDirection' | 'meanDifference', Outcome>

export const noLevels = (reason: Outcome): Levels => ({ qwk: reason, sameDirection: reason, meanDifference: reason })

export function levelsAgainstHumans(pairs: Pair[], scale: Scale, samples: Samples): Levels {
  if (pairs.length < fewestItems) return noLevels('too-few-items')
  const sameSide = meanOf(pairs, (pair) => Number(onSameSide(pair, scale)))
  return {
    qwk: varies(pairs)
      ? figureOf(estimate(quadraticKappa(pairs), samples), pairs.length, coefficientRange)
      : 'no-variance',
    sameDirection: figureOf(estimate(sameSide, samples), pairs.length, [0, 1]),
    meanDifference: meanDifferenceOf(pairs, scale, samples),
  }
}

/** Harsh or lenient takes a difference that is both large enough to matter and clear of 0. */
function tendencyOf({ value, low, high }: Figure, scale: Scale): Band['tendency'] {
  const negligible = negligibleDifference * stepOf(scale)
  if (low > 0 && value > negligible) return 'lenient'
  if (high < 0 && value < -negligible) return 'harsh'
  return low >= -negligible && high <= negligible ? 'even' : 'unclear'
}

export function bandsOf(pairs: Pair[], scale: Scale, samples: Samples): Band[] {
  const banded = Map.groupBy(pairs, ({ x }): Band['id'] => {
    if (x <= midpointOf(scale)) return 'low'
    return x < midpointOf(scale) + stepOf(scale) ? 'middle' : 'high'
  })
  return (['low', 'middle', 'high'] as const).map((id) => {
    const inBand = banded.get(id) ?? []
    const outcome = meanDifferenceOf(inBand, scale, samples)
    return typeof outcome === 'string'
      ? { id, n: inBand.length, meanDifference: null, tendency: 'unclear', reason: reasonFor(outcome) }
      : { id, n: inBand.length, meanDifference: outcome, tendency: tendencyOf(outcome, scale) }
  })
}
