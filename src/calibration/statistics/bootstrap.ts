/** Percentile intervals from resampling items, each with all of its ratings. */
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import type { Figure } from './agreement-schema.ts'

export const draws = 1000
const tail = 0.025

/** How many times each item is in a sample. Weighting the items spares every draw a copy and a sort. */
type Weights = Uint8Array

/** A statistic of a sample; NaN where it is undefined. */
export type Estimator = (weights: Weights) => number

export interface Samples {
  observed: Weights
  resampled: Weights[]
}

export interface Estimate {
  value: number
  resampled: number[]
}

export function samplesOf(items: number, seed: number): Samples {
  const random = mersenne(seed)
  const resampled = Array.from({ length: draws }, () => {
    const weights = new Uint8Array(items)
    for (let drawn = 0; drawn < items; drawn++) {
      const item = uniformInt(random, 0, items - 1)
      weights[item] = (weights[item] ?? 0) + 1
    }
    return weights
  })
  return { observed: new Uint8Array(items).fill(1), resampled }
}

export function estimate(estimator: Estimator, samples: Samples): Estimate {
  return { value: estimator(samples.observed), resampled: samples.resampled.map(estimator) }
}

/**
 * Resampling knows only the items that it was given: three in perfect order would get the interval [1, 1]. Yet a kind
 * of item can be common and still be missing from so few. So the interval also reaches as far as the largest share that
 * could have been missed (the Clopper-Pearson bound for none in `items`) would pull the value towards each extreme.
 */
export function figureOf(
  { value, resampled }: Estimate,
  items: number,
  [least, most]: readonly [number, number],
): Figure | 'no-variance' {
  if (!Number.isFinite(value)) return 'no-variance'
  const sorted = Float64Array.from(resampled.filter(Number.isFinite)).sort()
  const cut = Math.floor(tail * sorted.length)
  const missed = 1 - tail ** (1 / items)
  return {
    value,
    low: Math.min(value, sorted[cut] ?? value, value - missed * (value - least)),
    high: Math.max(value, sorted.at(-1 - cut) ?? value, value + missed * (most - value)),
  }
}
