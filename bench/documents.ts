// Set VIVA_BENCH_PDFS to a folder to time its PDFs in place of the ones made here.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readDocument } from '../src/documents/read-document.ts'
import { findSections } from '../src/documents/sections.ts'
import { lines, makePdf, rectangle, text } from '../tests/documents/make-pdf.ts'
import { type Figure, millisecondsOf, percentile } from './figure.ts'

const ROUNDS = 7

const job = (number: number): string[] => [
  `Northwind Logistics, team ${number}, 2021 - 2024`,
  `• Rebuilt order pipeline ${number} around an event log, which cut the latency of`,
  'checkout from 900 ms to 210 ms.',
  '• Led five people through the move from MySQL to PostgreSQL.',
]
const jobs = Array.from({ length: 11 }, (_, number) => job(number)).flat()
const skills = Array.from({ length: 20 }, (_, number) => `Tool ${number}`)
const page = [
  rectangle(0, 0, 180, 842, 0.2),
  ...lines(30, 100, ['Skills', ...skills], { state: '1 g' }),
  text(200, 60, 'Mara Quill', { size: 20 }),
  ...lines(200, 100, ['Experience', ...jobs]),
]
const resumeOf = (pages: number): Buffer => makePdf(Array.from({ length: pages }, () => page))

async function warmMedian(work: () => unknown): Promise<number> {
  await work()
  const samples = []
  for (let round = 0; round < ROUNDS; round++) samples.push(await millisecondsOf(work))
  return percentile(samples, 0.5)
}

export async function measure(): Promise<Figure[]> {
  const folder = process.env.VIVA_BENCH_PDFS
  const files = folder
    ? globSync('*.pdf', { cwd: folder }).map((name) => readFileSync(join(folder, name)))
    : [1, 2, 3].map(resumeOf)
  if (files.length === 0) throw new Error(`VIVA_BENCH_PDFS is ${folder}, which holds no PDF`)
  const reading = (pdfs: Buffer[]) => async (): Promise<void> => {
    for (const pdf of pdfs) await readDocument(pdf, 'resume.pdf')
  }
  const longText = `Experience\n${jobs.join('\n')}\n`.repeat(500).slice(0, 1_000_000)

  const figures: [key: string, label: string, value: number][] = [
    ['pdfFirstMs', 'First PDF, with the worker’s start', await millisecondsOf(reading([resumeOf(1)]))],
    ['pdfTotalMs', `${files.length} PDFs in all, warm`, await warmMedian(reading(files))],
    ['pdf50PagesMs', 'A PDF of 50 pages', await warmMedian(reading([resumeOf(50)]))],
    ['pdf200PagesMs', 'A PDF of 200 pages', await warmMedian(reading([resumeOf(200)]))],
    ['sectionsMs', 'Sections of a million characters', await warmMedian(() => findSections(longText))],
  ]
  return figures.map(([key, label, value]) => ({ key, label, value, unit: 'ms' }))
}
