import { isStackedHeading } from './headings.ts'

function cellText(cell: string): string {
  const lines = cell.trim().split(/\n+/)
  return isStackedHeading(lines) ? lines.join('') : cell.trim()
}

/** A row of short cells is one line. A table that lays out a page is read cell by cell. */
export function tableRow(cells: readonly string[]): string {
  const filled = cells.map(cellText).filter(Boolean)
  const isLayout = filled.slice(0, -1).some((cell) => cell.includes('\n'))
  const opensWithBullet = filled.length > 1 && filled.some((cell) => cell.startsWith('• '))
  return filled.join(isLayout ? '\n\n' : opensWithBullet ? '\n' : '\t')
}
