import type { Estimator } from './bootstrap.ts'
import { levelsOf, rankInPlace } from './ranks.ts'

/** Two scores for the item at this index. */
export interface Pair {
  item: number
  x: number
  y: number
}

/** Spearman's rho with mean ranks for ties. Scores repeat, so a sample is counted into cells and ranked from those. */
function spearman(pairs: Pair[]): Estimator {
  const x = levelsOf(pairs.map((pair) => pair.x))
  const y = levelsOf(pairs.map((pair) => pair.y))
  const cells = [
    ...Map.groupBy(pairs.keys(), (index) => (x.levels[index] ?? 0) * y.count + (y.levels[index] ?? 0)).entries(),
  ]
  // The items lie cell by cell, so that a cell's count is the sum of one run.
  const items = new Int32Array(cells.flatMap(([, members]) => members.map((index) => pairs[index]?.item ?? 0)))
  const sizes = new Int32Array(cells.map(([, members]) => members.length))
  const xOf = new Int32Array(cells.map(([key]) => Math.floor(key / y.count)))
  const yOf = new Int32Array(cells.map(([key]) => key % y.count))
  const counts = new Int32Array(cells.length)
  const xRanks = new Float64Array(x.count)
  const yRanks = new Float64Array(y.count)

  return (weights) => {
    xRanks.fill(0)
    yRanks.fill(0)
    let total = 0
    let place = 0
    for (let cell = 0; cell < counts.length; cell++) {
      let count = 0
      for (const end = place + (sizes[cell] ?? 0); place < end; place++) count += weights[items[place] ?? 0] ?? 0
      const xLevel = xOf[cell] ?? 0
      const yLevel = yOf[cell] ?? 0
      counts[cell] = count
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
