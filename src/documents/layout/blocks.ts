import {
  type Box,
  boxAround,
  byLeft,
  byOrder,
  byTop,
  type Fragment,
  groupRuns,
  isHeading,
  joinFragments,
  least,
  onSameLine,
} from './fragment.ts'

/** Lines that the file paints one under the other, such as a paragraph or a table cell. */
export interface Block extends Box {
  lines: Fragment[]
}

/** Fragments of one row as a line, with a tab for each wide gap. */
export function joinAcross(row: Fragment[]): Fragment {
  return row.toSorted(byLeft).reduce((line, next) => {
    const gap = (next.left - line.right) / line.size
    const isCell = gap > 1.5 || (gap > 0.3 && isHeading(line))
    return joinFragments(line, next, isCell ? '\t' : gap > 0.15 ? ' ' : '')
  })
}

export function toLines(fragments: Fragment[]): Fragment[] {
  return groupRuns(fragments.toSorted(byTop), (one, _, [first = one]) => onSameLine(one, first)).map(joinAcross)
}

const overlapAcross = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right

function follows(next: Fragment, last: Fragment, block: readonly Fragment[], all: Fragment[]): boolean {
  const { size } = last
  if (onSameLine(next, last)) return next.left > last.left && next.left - last.right < 1.5 * size
  const lastLine = block.slice(-8).filter((one) => onSameLine(one, last))
  const start = least(lastLine, ({ left }) => left)
  const gap = next.top - last.bottom
  // Text that starts far to the left and runs on past a cell is no part of that cell.
  const leavesCell = next.left < start - 4 * size && all.some((one) => one.right < start && onSameLine(one, last))
  if (isHeading(last) && next.size < size) return false
  if (gap < -size / 2 || gap > 1.6 * size || leavesCell || !overlapAcross(next, { ...last, left: start })) return false
  // A heading that is painted later may stand in the gap.
  return (
    gap < 0.9 * size ||
    !all.some((one) => one.top > last.bottom - size / 3 && one.bottom < next.top + size / 3 && overlapAcross(one, next))
  )
}

export function toBlocks(fragments: Fragment[]): Block[] {
  const chains = groupRuns(fragments.toSorted(byOrder), (next, last, block) => follows(next, last, block, fragments))
  const openings = chains.map(([first]) => first)
  // Full-width text may run straight into the first cell of a row; the row's next cell shows where to part them.
  const blocks = chains.flatMap((chain) =>
    groupRuns(
      toLines(chain),
      (line, _, above) =>
        !openings.some(
          (other) =>
            other.left > line.right && onSameLine(other, line) && above.some((one) => overlapAcross(one, other)),
        ),
    ),
  )
  return blocks.map((lines) => ({ ...boxAround(lines), lines }))
}
