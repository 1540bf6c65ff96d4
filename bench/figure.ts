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

/** `work` may give back a clean-up, which is not timed. */
export async function medianMilliseconds(
  runs: number,
  work: () => Promise<void | (() => Promise<void>)>,
): Promise<number> {
  const times: number[] = []
  for (let run = 0; run < runs; run++) {
    const started = performance.now()
    const cleanUp = await work()
    times.push(performance.now() - started)
    await cleanUp?.()
  }
  return percentile(times, 0.5)
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}
