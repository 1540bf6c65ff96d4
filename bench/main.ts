import { parseArgs } from 'node:util'
import type { Figure } from './figure.ts'

interface Benchmark {
  measure(): Promise<Figure[]>
}

const benchmarks: Record<string, () => Promise<Benchmark>> = {
  calibration: () => import('./calibration.ts'),
  coaching: () => import('./coaching.ts'),
  dsh: () => import('./dsh.ts'),
  interview: () => import('./interview.ts'),
  answers: () => import('./answers.ts'),
  commands: () => import('./commands.ts'),
  documents: () => import('./documents.ts'),
  history: () => import('./history.ts'),
  library: () => import('./library.ts'),
  readers: () => import('./readers.ts'),
  load: () => import('./load.ts'),
  roundtable: () => import('./roundtable.ts'),
  screening: () => import('./screening.ts'),
  snapshot: () => import('./snapshot.ts'),
  team: () => import('./team.ts'),
  workers: () => import('./workers.ts'),
}

function targetOf({ value, atMost, atLeast }: Figure): string {
  if (atMost !== undefined) return `≤ ${atMost} ${value <= atMost ? 'met' : 'MISSED'}`
  if (atLeast !== undefined) return `≥ ${atLeast} ${value >= atLeast ? 'met' : 'MISSED'}`
  return ''
}

const rounded = (value: number): number => (value >= 1000 ? Math.round(value) : Number(value.toPrecision(3)))

function printTable(figures: Figure[]): void {
  const rows = figures.map((figure) => [
    figure.label,
    { measured: rounded(figure.value), unit: figure.unit, peer: figure.baseline ?? '', target: targetOf(figure) },
  ])
  console.table(Object.fromEntries(rows))
}

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true })
const asked = positionals.length > 0 ? positionals : ['interview']
const figures: Figure[] = []
for (const name of asked.includes('all') ? Object.keys(benchmarks) : asked) {
  const load = benchmarks[name]
  if (!load) throw new Error(`No benchmark is called ${name}. Choose from: all, ${Object.keys(benchmarks).join(', ')}`)
  console.error(`Measuring ${name}…`)
  const measured = await (await load()).measure()
  if (!values.json) printTable(measured)
  figures.push(...measured)
}
if (values.json) {
  console.log(JSON.stringify(Object.fromEntries(figures.map(({ key, value }) => [key, rounded(value)])), null, 2))
}
