import type { Estimator } from './bootstrap.ts'
import { levelsOf, rankInPlace } from './ranks.ts'

/** Two scores for the item at this index. */
export interface Pair {
  item: number
  x: number
  y: number
}

/** Spearman's rho with mean ranks for ties. Scores repeat, so a sample is counted into cells and ranked from those. */
export function spearman(pairs: Pair[]): Estimator {
  const x = levelsOf(pairs.map((pair) => pair.x))
  const y = levelsOf(pairs.map((pair) => pair.y))
  const cells = levelsOf(Array.from(x.levels, (level, index) => level * y.count + (y.levels[index] ?? 0)))
  const items = Int32Array.from(pairs, ({ item }) => item)
  const cellOf = cells.levels
  const xOf = new Int32Array(cells.count)
  const yOf = new Int32Array(cells.count)
  for (const [index, cell] of cellOf.entries()) {
    xOf[cell] = x.levels[index] ?? 0
    yOf[cell] = y.levels[index] ?? 0
  }
  const counts = new Int32Array(cells.count)
  const xRanks = new Float64Array(x.count)
  const yRanks = new Float64Array(y.count)

  return (weights) => {
    counts.fill(0)
    xRanks.fill(0)
    yRanks.fill(0)
    for (let index = 0; index < items.length; index++) {
      const cell = cellOf[index] ?? 0
      counts[cell] = (counts[cell] ?? 0) + (weights[items[index] ?? 0] ?? 0)
    }
    let total = 0
    for (let cell = 0; cell < counts.length; cell++) {
      const count = counts[cell] ?? 0
      const xLevel = xOf[cell] ?? 0
      const yLevel = yOf[cell] ?? 0
      xRanks[xLevel] = (xRanks[xLevel] ?? 0) + count
      yRanks[yLevel] = (yRanks[yLevel] ?? 0) + count
      total += count
    }
    const spread = Math.sqrt(rankInPlace(xRanks, total) * rankInPlace(yRanks, total))
    let products = 0
    for (let cell = 0; cell < counts.length; cell++) {
      products += (counts[cell] ?? 0) * (xRanks[xOf[cell] ?? 0] ?? 0) * (yRanks[yOf[cell] ?? 0] ?? 0)
    }
    return products / spread
  }
}

/** Whether both sides vary, without which there is no correlation. */
export function varies(pairs: Pair[]): boolean {
  return pairs.some(({ x }) => x !== pairs[0]?.x) && pairs.some(({ y }) => y !== pairs[0]?.y)
}

/** The mean of several correlations, each weighted by its number of items. One that is undefined is left out. */
export function meanSpearman(groups: Pair[][]): Estimator {
  const parts = groups.map((pairs) => ({ rhoOf: spearman(pairs), size: pairs.length }))
  return (weights) => {
    let sum = 0
    let total = 0
    for (const { rhoOf, size } of parts) {
      const rho = rhoOf(weights)
      if (Number.isNaN(rho)) continue
      sum += rho * size
      total += size
    }
    return sum / total
  }
}

/** How many different items the groups rest on. */
export function itemsIn(groups: Pair[][]): number {
  return new Set(groups.flat().map(({ item }) => item)).size
}
