import { styleText } from 'node:util'
import { outlineOf, type Block, type Run } from '../report/outline.ts'
import type { Report } from '../report/report.ts'
import { printable, printJson } from './terminal.ts'

const BAR_WIDTH = 20

const bold = (text: string): string => styleText('bold', printable(text))
const setRuns = (runs: Run[]): string =>
  runs.map((run) => (typeof run === 'string' ? printable(run) : bold(run.strong))).join('')

function bar(score: number | null): string {
  const filled = Math.round(((score ?? 0) / 100) * BAR_WIDTH)
  return `${'█'.repeat(filled)}${'·'.repeat(BAR_WIDTH - filled)} ${String(score ?? '–').padStart(3)}`
}

function setBlock(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `\n${styleText(block.level === 3 ? 'bold' : ['bold', 'underline'], printable(block.text))}`
    case 'paragraph':
      return setRuns(block.runs)
    case 'speech':
      return setRuns(block.runs).replace(/^/gm, '  │ ')
    case 'item':
      return [
        `  • ${setRuns(block.runs)}`,
        ...block.details.map((detail) => printable(detail).replace(/^/gm, '      ')),
      ].join('\n')
    case 'dimensions':
      return block.rows
        .map(({ name, weight, score, comment }) => `  ${bar(score)}  ${bold(name)} (${weight}%)  ${printable(comment)}`)
        .join('\n')
  }
}

export function printReport(report: Report, { json }: { json?: boolean }): void {
  if (json) printJson(report)
  else console.log(outlineOf(report).map(setBlock).join('\n'))
}
