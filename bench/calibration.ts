import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { simulatedRatings } from '../tests/support/simulated-ratings.ts'
import { type Figure, percentile } from './figure.ts'

const command = join(import.meta.dirname, '../bin/viva.js')

/** The median wall time of the whole command, start-up included. */
function secondsFor(items: number, folder: string): number {
  const rows = ['structure', 'depth', 'match', 'expression']
    .flatMap((dimension, seed) => simulatedRatings({ items, raters: 5, seed, dimension }))
    .map(({ item, rater, dimension, score }) => [item, rater, dimension, score].join(','))
  const file = join(folder, 'ratings.csv')
  writeFileSync(file, ['item,rater,dimension,score', ...rows].join('\n'))
  const runs = Array.from({ length: 5 }, () => {
    const start = performance.now()
    execFileSync(process.execPath, [command, 'calibration', 'stats', file, '--json'], {
      stdio: ['ignore', 'ignore', 'inherit'],
    })
    return (performance.now() - start) / 1000
  })
  return percentile(runs, 0.5)
}

export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'viva-calibration-'))
  const figure = (key: string, items: number): Figure => ({
    key,
    label: `Agreement figures: ${items} items, 5 raters, 4 dimensions`,
    value: secondsFor(items, folder),
    unit: 's',
  })
  try {
    return [figure('calibrationSmallSeconds', 40), { ...figure('calibrationSeconds', 1000), atMost: 2 }]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
