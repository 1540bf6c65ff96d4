// Reads a region from top to bottom. What the file paints as one block stays together, so a table
// cell that wraps is not mixed with its neighbours.

import { type Block, joinAcross, toBlocks, toLines } from './blocks.ts'
import type { Region } from './columns.ts'
import { byLeft, byTop, type Fragment, groupRuns, isBulleted, isDate, isHeading, least } from './fragment.ts'
import { joinLines, unwrap } from './unwrap.ts'

/** A date, place or label, which goes on the line of the text beside it. */
const LONGEST_LABEL = 60

const lengthOf = (lines: Fragment[]): number => lines.reduce((sum, { text }) => sum + text.length, 0)
const linesOf = (blocks: Block[]): Fragment[] => blocks.flatMap(({ lines }) => lines)

const asOneLine = (lines: Fragment[]): Fragment => lines.reduce(joinLines)
const isLabel = (lines: Fragment[]): boolean =>
  lengthOf(lines) <= LONGEST_LABEL && lines.length <= 3 && !lines.some(isBulleted)

/** Puts each label on the line of the body that it stands beside. */
function withLabels(body: Fragment[], labels: Fragment[], oneInEachCell: boolean): Fragment[] {
  const rows = body.map((line) => [line])
  const bodyStarts = least(body, ({ order }) => order)
  for (const label of labels) {
    // A heading, or a label that is painted first, heads the whole cell, even where it is centred beside it.
    const heads =
      oneInEachCell && label.left < least(body, ({ left }) => left) && (label.order < bodyStarts || isHeading(label))
    rows.at(heads ? 0 : body.findIndex(({ bottom }) => bottom > label.top + label.size / 2))?.push(label)
  }
  // A bullet keeps a line of its own.
  return rows.flatMap((row) => (row.some(isBulleted) ? row.sort(byLeft) : joinAcross(row)))
}

/** Cells that stand side by side, as a table row, as a text with labels, or else one after the other. */
function readAcross(cells: Block[][], peers: Fragment[], edge: number): Fragment[] {
  const edges = [...cells.slice(1).map((cell) => least(cell, ({ left }) => left)), edge]
  const read = (blocks: Block[], at: number): Fragment[] => unwrap(toLines(linesOf(blocks)), peers, edges[at] ?? edge)
  const texts = cells.map(read)
  const isDateColumn = (text: Fragment[]): boolean =>
    text.length > 2 && text.every(isDate) && texts.every(({ length }) => length === text.length)
  if (texts.some(isDateColumn)) return toLines(texts.flat())

  const isTableRow = texts.length > 2 && texts.some(([first, second]) => first && !second && !isHeading(first))
  if (isTableRow && texts.every((text) => text.length === 1 || isLabel(text))) return [joinAcross(texts.map(asOneLine))]

  const body = texts.reduce((longest, text) => (lengthOf(text) > lengthOf(longest) ? text : longest))
  const labels = cells.flatMap((cell, at) => (texts[at] === body ? [] : cell.map((block) => read([block], at))))
  if (!labels.every((label) => isLabel(label) && (label.length === 1 || !isLabel(body)))) return texts.flat()
  const isOneCell =
    labels.length >= cells.length && !labels.every(([first]) => first && (isDate(first) || isHeading(first)))
  if (isOneCell && labels.flat().every(({ order }) => order < least(body, (line) => line.order))) return texts.flat()
  return withLabels(body, labels.map(asOneLine), labels.length < cells.length)
}

/** The paragraphs and table rows of a region, in reading order. */
export function readRegion({ fragments, edge }: Region): Fragment[] {
  const blocks = toBlocks(fragments).sort(byTop)
  const peers = linesOf(blocks)
  const bands = groupRuns(blocks, (block, _, band) => {
    const slack = (block.lines[0]?.size ?? 0) / 3
    return band.some(({ bottom }) => block.top + slack < bottom)
  })
  const rows = bands.map((band) =>
    groupRuns(band.sort(byLeft), (block, _, cell) => cell.some(({ right }) => block.left < right)),
  )
  // Text may wrap from one band to the next, unless either is a row of cells.
  return groupRuns(rows, (cells, last) => cells.length === 1 && last.length === 1).flatMap((run) =>
    run[0].length > 1 ? readAcross(run[0], peers, edge) : unwrap(toLines(linesOf(run.flat(2))), peers, edge),
  )
}
