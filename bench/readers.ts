// Each reader on its worst input: one fragment repeated up to the reader's limit.
import { fragments, outcomeOf, readers } from '../tests/support/readers.ts'
import type { Figure } from './figure.ts'

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const [name, { length, read }] of Object.entries(readers)) {
    let worst = 0
    for (const fragment of fragments) {
      const text = `x ${fragment.repeat((length - 4) / fragment.length)} y`
      const start = performance.now()
      await outcomeOf(read, text)
      worst = Math.max(worst, performance.now() - start)
    }
    figures.push({ key: `worst ${name}`, label: `Worst ${name}, ${length} characters`, value: worst, unit: 'ms' })
  }
  const peak = process.resourceUsage().maxRSS / 1024
  return [...figures, { key: 'readersPeakMb', label: 'Peak memory', value: peak, unit: 'MB' }]
}
