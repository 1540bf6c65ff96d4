import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { mersenne } from 'pure-rand/generator/mersenne'
import type { Rating } from '../../src/calibration/statistics/rated-items.ts'

interface Panel {
  items: number
  raters: number
  seed: number
  dimension?: string
}

/** Ratings of 1-5 by people and by a model exactly as noisy as they are, with as much noise as signal. */
export function simulatedRatings({ items, raters, seed, dimension = 'depth' }: Panel): Rating[] {
  const random = mersenne(seed)
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - uniformFloat64(random))) * Math.cos(2 * Math.PI * uniformFloat64(random))
  const names = ['model', ...Array.from({ length: raters }, (_, index) => `rater ${index + 1}`)]
  return Array.from({ length: items }, normal).flatMap((quality, item) =>
    names.map((rater) => {
      const score = Math.min(5, Math.max(1, Math.round(3 + 0.8 * (quality + normal()))))
      return { item: `item ${item}`, rater, dimension, score }
    }),
  )
}
