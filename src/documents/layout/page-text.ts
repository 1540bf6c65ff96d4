import { isStackedHeading } from '../headings.ts'
import { splitColumns } from './columns.ts'
import { type Box, boxAround, byOrder, type Fragment, groupRuns, isBulleted, isHeading } from './fragment.ts'
import { readRegion } from './rows.ts'

export const pageNumber =
  /^(?:page ?\d+|第 ?\d+ ?页(?:[ ,，/]*共 ?\d+ ?页)?|(?:.{0,40} [-–|·] )?(?:page )?\d{1,2} ?(?:\/|of) ?\d{1,2}|[-–] ?\d{1,3} ?[-–]|\d{1,2})$/i

/** A heading that runs down a narrow cell becomes one fragment, as tall as its pieces. */
function joinStacked(fragments: Fragment[]): Fragment[] {
  const stacks = groupRuns(fragments.toSorted(byOrder), (next, last) => {
    const isBelow = next.top > last.top + last.size / 2 && next.top < last.bottom + 2 * last.size
    return isBelow && Math.abs(next.left - last.left) < last.size && Math.max(next.text.length, last.text.length) <= 3
  })
  return stacks.flatMap((stack) => {
    const texts = stack.map(({ text }) => text)
    return isStackedHeading(texts) ? { ...stack[0], ...boxAround(stack), text: texts.join('') } : stack
  })
}

/** The text of a page in reading order: a line for each paragraph or table row, with tabs between cells. */
export function pageText(all: Fragment[], page: Box): string {
  const margin = (page.bottom - page.top) / 12
  const inMargin = ({ top, bottom }: Box): boolean => top > page.bottom - margin || bottom < page.top + margin
  const fragments = joinStacked(all.filter((fragment) => !(inMargin(fragment) && pageNumber.test(fragment.text))))
  const { left, right } = boxAround(fragments)
  // Where no line reaches the right margin, it is taken to mirror the left one.
  const edge = Math.max(right, page.right - (left - page.left))
  const regions = splitColumns({ fragments, edge }).map((region) =>
    readRegion(region).map((line, index, lines) => {
      const gap = line.top - (lines[index - 1]?.bottom ?? line.top)
      return isHeading(line) || (gap > 1.2 * line.size && !isBulleted(line)) ? `\n${line.text}` : line.text
    }),
  )
  return regions.map((lines) => lines.join('\n')).join('\n\n')
}
