/** One measured number, with what it is held against. */
export interface Figure {
  /** Its key in `--json`. */
  key: string
  label: string
  value: number
  unit: string
  /** The same figure for the best peer. */
  baseline?: number
  atMost?: number
  atLeast?: number
}

/** The value below which `share` of the samples lie, by nearest rank. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b)
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN
}
