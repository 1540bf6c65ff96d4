import type { Estimator } from './bootstrap.ts'
import { levelsOf, rankInPlace } from './ranks.ts'
import type { RatedItem } from './rated-items.ts'

/**
 * Krippendorff's ordinal alpha, for items with two or more ratings. His ordinal distance between two scores is the
 * difference of their mean ranks, so both disagreements are sums of squares and need no coincidence matrix.
 */
export function ordinalAlpha(items: RatedItem[]): Estimator {
  const { levels, count } = levelsOf(items.flatMap(({ humans }) => humans.map(({ score }) => score)))
  const owners = Int32Array.from(items.flatMap(({ index, humans }) => humans.map(() => index)))
  const ranks = new Float64Array(count)

  return (weights) => {
    ranks.fill(0)
    let total = 0
    for (let place = 0; place < levels.length; place++) {
      const level = levels[place] ?? 0
      const weight = weights[owners[place] ?? 0] ?? 0
      ranks[level] = (ranks[level] ?? 0) + weight
      total += weight
    }
    const expected = rankInPlace(ranks, total) / (total - 1)
    let within = 0
    let place = 0
    for (const { index, humans } of items) {
      let sum = 0
      let squares = 0
      for (const end = place + humans.length; place < end; place++) {
        const rank = ranks[levels[place] ?? 0] ?? 0
        sum += rank
        squares += rank * rank
      }
      within += ((weights[index] ?? 0) * (humans.length * squares - sum * sum)) / (humans.length - 1)
    }
    return 1 - within / total / expected
  }
}
