import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { headingKind } from '../headings.ts'
import { tableRow } from '../table-row.ts'
import type { Styles } from './styles.ts'
import { frameOf, LINE, readTextBoxes, type TextBox } from './text-boxes.ts'
import { attribute, childrenOf, descendants, nameOf } from './xml.ts'

export interface Reading {
  styles: Styles
  nextMarker: (numbering: Element | undefined) => string
  hidden: string[]
}

const characters = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }))
/** Properties, tracked deletions, and the second copy of each text box that Word keeps for old readers. */
const skipped = /Pr$|^(?:del|moveFrom|Fallback|rt)$/

/** The outermost elements with one of these names, looking through wrappers such as content controls. */
function within(parent: Element, ...names: string[]): Element[] {
  return childrenOf(parent).flatMap((element) => {
    if (names.includes(nameOf(element))) return [element]
    return skipped.test(nameOf(element)) ? [] : within(element, ...names)
  })
}

function inlineText(element: Element, reading: Reading): string {
  const name = nameOf(element)
  if (name === 't') return DomUtils.textContent(element)
  if (name === 'txbxContent' || skipped.test(name)) return ''
  const text =
    characters.get(name) ??
    childrenOf(element)
      .map((inner) => inlineText(inner, reading))
      .join('')
  if (name !== 'r' || !text.trim() || !reading.styles.isHidden(element)) return text
  reading.hidden.push(text)
  return ''
}

function blockText(block: Element, reading: Reading): string {
  if (nameOf(block) === 'tbl') {
    const rows = within(block, 'tr').map((row) => within(row, 'tc').map((cell) => partText(cell, reading)))
    return rows.map(tableRow).join('\n')
  }
  const text = inlineText(block, reading).trim().replaceAll(/\t+/g, '\t')
  return text && !headingKind(text) ? reading.nextMarker(reading.styles.numberingOf(block)) + text : text
}

const endsPage = (block: Element): boolean =>
  within(block, 'br').some((mark) => attribute(mark, 'type') === 'page') || descendants(block, 'sectPr').length > 0
const opensPage = (block: Element): boolean => within(block, 'lastRenderedPageBreak').length > 0

/** The text of a body, header, cell or text box. */
export function partText(container: Element, reading: Reading): string {
  const lines: string[] = []
  // Text boxes wait here while their anchors are empty paragraphs, so that a page of them is ordered as a whole.
  let boxes: TextBox[] = []
  let anchorAt = 0
  const placeBoxes = (): void => {
    if (boxes.length > 0) lines.push(readTextBoxes(boxes))
    boxes = []
    anchorAt = 0
  }
  for (const block of within(container, 'p', 'tbl')) {
    const text = blockText(block, reading)
    if (text || opensPage(block)) placeBoxes()
    if (boxes.length === 0) lines.push(text)
    for (const content of nameOf(block) === 'p' ? within(block, 'txbxContent') : []) {
      const inside = partText(content, reading).trim()
      if (inside) boxes.push({ ...frameOf(content, anchorAt), text: inside })
    }
    if (boxes.length > 0 && endsPage(block)) placeBoxes()
    else anchorAt += LINE
  }
  placeBoxes()
  return lines.join('\n')
}
