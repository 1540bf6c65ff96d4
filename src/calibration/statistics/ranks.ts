/** Each value's place among the distinct values, and how many of those there are. */
export function levelsOf(values: number[]): { levels: Int32Array; count: number } {
  const distinct = [...new Set(values)].toSorted((a, b) => a - b)
  const places = new Map(distinct.map((value, place) => [value, place]))
  return { levels: new Int32Array(values.map((value) => places.get(value) ?? 0)), count: distinct.length }
}

/**
 * Overwrites each level's count with its rank: ties share their mean rank, and the mean of all ranks is 0.
 * Returns the sum of the squared ranks.
 */
export function rankInPlace(counts: Float64Array, total: number): number {
  let below = 0
  let squares = 0
  for (let level = 0; level < counts.length; level++) {
    const count = counts[level] ?? 0
    const rank = below + (count - total) / 2
    counts[level] = rank
    squares += count * rank * rank
    below += count
  }
  return squares
}
