// Tells columns, which are read one after the other, from tables and margins of dates, which are
// read across. Both leave the same gutter, so the order of painting and the words have to decide.

import {
  byOrder,
  byTop,
  type Fragment,
  greatest,
  groupRuns,
  isDate,
  isHeading,
  least,
  onSameLine,
  shareOf,
} from './fragment.ts'

/** Fragments that read from top to bottom, and the x at which their lines have to wrap. */
export interface Region {
  fragments: Fragment[]
  edge: number
}

interface Gutter {
  x: number
  left: Fragment[]
  right: Fragment[]
}

const FEWEST_LINES = 2
/** Shorter stacks of lines are left to be read as cells, unless they have headings of their own. */
const LINES_IN_A_CELL = 6
/** More than any résumé has on a page: a chart or map, where the search would be slow and pointless. */
const MOST_FRAGMENTS = 1000

const hasSections = (side: Fragment[]): boolean => side.some(isHeading) && shareOf(side, isHeading) <= 0.5

/** Such as 姓名 or 工作经历, in the first column of a résumé that is one large table. */
const isFormLabel = ({ text }: Fragment): boolean => /^\p{sc=Han}(?:\s?\p{sc=Han}){1,4}[:：]?$/u.test(text)

/** Each stretch of the page through which a vertical line at `x` meets no text. */
function guttersAt(x: number, downward: Fragment[]): Gutter[] {
  const crosses = (fragment: Fragment): boolean => fragment.left < x && fragment.right > x
  const stretches = groupRuns(downward, (fragment, last) => crosses(fragment) === crosses(last))
  return stretches.flatMap((stretch, index) => {
    if (crosses(stretch[0])) return []
    const [before, after] = [stretches[index - 1]?.at(-1), stretches[index + 1]?.[0]]
    const inside = stretch.filter((one) => ![before, after].some((other) => other && onSameLine(one, other)))
    // The short last line of a paragraph belongs to the text above, and a heading at the very end to the text below.
    const [first, last] = [inside[0], inside.at(-1)]
    if (
      before &&
      first?.order === before.order + 1 &&
      first.top - before.bottom < 0.7 * first.size &&
      !isHeading(first)
    )
      inside.shift()
    if (after && last && isHeading(last)) inside.pop()
    const gutter = { x, left: inside.filter(({ left }) => left < x), right: inside.filter(({ left }) => left >= x) }
    // A line that only starts a little further out ends no column: the true gutter lies to its left.
    const leftEnds = greatest(gutter.left, ({ right }) => right)
    return [before, after].some((one) => one && one.left > leftEnds && x - one.left < 3 * one.size) ? [] : [gutter]
  })
}

/** The stretches that the file paints on one side before it crosses the gutter. */
const turnsOf = ({ x, left, right }: Gutter): [Fragment, ...Fragment[]][] =>
  groupRuns([...left, ...right].sort(byOrder), (one, last) => one.left < x === last.left < x)

/** Whether the file keeps crossing the gutter on its way down the page, as it does for a table. */
function isPaintedAcross(gutter: Gutter): boolean {
  const turns = turnsOf(gutter)
  const steps = turns
    .slice(2)
    .map(([first], index) => first.top > (turns[index + 1]?.at(-1)?.top ?? 0) - first.size / 2)
  return shareOf(steps, Boolean) > 0.4
}

/** A name with contact details beside it may leave the gutter free, but it is painted across, ahead of both columns. */
function withoutHeader(gutter: Gutter): Gutter {
  const turns = turnsOf(gutter)
  const end = greatest(turns.slice(0, -2).flat(), ({ bottom }) => bottom)
  const isBelow = ({ top }: Fragment): boolean => top >= end
  const rest = { x: gutter.x, left: gutter.left.filter(isBelow), right: gutter.right.filter(isBelow) }
  const keepsHeadings = turns.flat().filter(isHeading).every(isBelow)
  return keepsHeadings && hasSections(rest.left) && hasSections(rest.right) ? rest : gutter
}

function readsAsColumns(gutter: Gutter): boolean {
  const { left, right } = gutter
  const [sparse, dense] = left.length <= right.length ? [left, right] : [right, left]
  const overlaps = (a: Fragment[], b: Fragment[]): boolean => (a[0]?.top ?? 0) < (b.at(-1)?.bottom ?? 0)
  if (!overlaps(left, right) || !overlaps(right, left)) return false
  if (left.every(isFormLabel) && isPaintedAcross(gutter)) return false
  if (hasSections(left) && hasSections(right)) return true
  if (sparse.length < LINES_IN_A_CELL) return false

  const aligned = shareOf(sparse, (one) => dense.some((other) => Math.abs(one.bottom - other.bottom) < one.size / 5))
  const labels = Math.max(...[left, right].map((side) => shareOf(side, (one) => isDate(one) || isHeading(one))))
  if (labels > (aligned > 0.7 ? 0.3 : 0.8)) return false
  return !isPaintedAcross(gutter) || (labels <= 0.5 && sparse.filter(isHeading).length >= (aligned < 0.4 ? 1 : 2))
}

function findColumns(fragments: Fragment[]): Gutter | undefined {
  if (fragments.length > MOST_FRAGMENTS) return undefined
  const downward = fragments.toSorted(byTop)
  const starts = new Set(fragments.map(({ left }) => Math.floor(left)))
  const gutters = [...starts]
    .flatMap((x) => guttersAt(x, downward))
    .filter(({ left, right }) => Math.min(left.length, right.length) >= FEWEST_LINES)
  // The best gutter is long, and the file seldom crosses it.
  const merits = new Map(gutters.map((one) => [one, one.left.length + one.right.length - 2 * turnsOf(one).length]))
  return gutters
    .sort((a, b) => (merits.get(b) ?? 0) - (merits.get(a) ?? 0) || a.x - b.x)
    .values()
    .map(withoutHeader)
    .find(readsAsColumns)
}

/** The regions of a page in reading order. Columns that the file paints one after the other keep that order. */
export function splitColumns({ fragments, edge }: Region): Region[] {
  const gutter = findColumns(fragments)
  if (!gutter) return fragments.length > 0 ? [{ fragments, edge }] : []
  const inside = new Set([...gutter.left, ...gutter.right])
  const top = least([...inside], (fragment) => fragment.top)
  const outside = fragments.filter((fragment) => !inside.has(fragment))
  const columns = [
    { fragments: gutter.left, edge: gutter.x },
    { fragments: gutter.right, edge },
  ]
  const leftStarts = least(gutter.left, ({ order }) => order)
  if (gutter.right.every(({ order }) => order < leftStarts)) columns.reverse()
  return [
    { fragments: outside.filter((fragment) => fragment.top <= top), edge },
    ...columns,
    { fragments: outside.filter((fragment) => fragment.top > top), edge },
  ].flatMap(splitColumns)
}
