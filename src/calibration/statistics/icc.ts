import type { Estimator } from './bootstrap.ts'
import type { RatedItem } from './rated-items.ts'

/**
 * ICC(2,1): two-way random effects, absolute agreement, one rater. The variance components come from Henderson's
 * method I (1953), which uses every rating of an incomplete table and equals Shrout and Fleiss (1979) on a full one.
 */
export function icc(items: RatedItem[]): Estimator {
  const ratings = items.flatMap(({ index, humans }) => humans.map((human) => ({ ...human, index })))
  // Measured from one of the scores, a table of equal scores sums to exactly nothing.
  const origin = ratings[0]?.score ?? 0
  const rows = items.map(({ index, humans }) => ({
    index,
    count: humans.length,
    sum: humans.reduce((sum, { score }) => sum + score - origin, 0),
    squares: humans.reduce((sum, { score }) => sum + (score - origin) ** 2, 0),
  }))
  const columns = Array.from(Map.groupBy(ratings, ({ rater }) => rater).values(), (column) => ({
    indexes: Int32Array.from(column, ({ index }) => index),
    scores: Float64Array.from(column, ({ score }) => score - origin),
  }))

  return (weights) => {
    const all = { count: 0, sum: 0, squares: 0 }
    const byItem = { groups: 0, explained: 0, squaredSizes: 0 }
    for (const { index, count, sum, squares } of rows) {
      const weight = weights[index] ?? 0
      all.count += weight * count
      all.sum += weight * sum
      all.squares += weight * squares
      byItem.groups += weight
      byItem.explained += (weight * sum * sum) / count
      byItem.squaredSizes += weight * count * count
    }
    const byRater = { groups: 0, explained: 0, squaredSizes: 0 }
    for (const { indexes, scores } of columns) {
      let count = 0
      let sum = 0
      for (let place = 0; place < indexes.length; place++) {
        const weight = weights[indexes[place] ?? 0] ?? 0
        count += weight
        sum += weight * (scores[place] ?? 0)
      }
      if (count === 0) continue
      byRater.groups += 1
      byRater.explained += (sum * sum) / count
      byRater.squaredSizes += count * count
    }
    const raterAndError = (all.squares - byItem.explained) / (all.count - byItem.groups)
    const itemAndError = (all.squares - byRater.explained) / (all.count - byRater.groups)
    const itemShare = all.count - byItem.squaredSizes / all.count
    const raterShare = all.count - byRater.squaredSizes / all.count
    const total = all.squares - all.sum ** 2 / all.count
    const error =
      (itemShare * itemAndError + raterShare * raterAndError - total) / (itemShare + raterShare - all.count + 1)
    const itemVariance = itemAndError - error
    const variance = itemVariance + raterAndError
    return variance > 1e-12 ? itemVariance / variance : Number.NaN
  }
}
