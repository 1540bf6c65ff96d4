import type { Element } from 'domhandler'
import { BULLET } from '../layout/fragment.ts'
import { attribute, child, childrenOf, nameOf } from './xml.ts'

const counted = /^(?:decimal|chinese|japanese|ideograph)/

/**
 * Gives each list item in turn its marker, from the item's `numPr`. The top level of a numbered list is counted,
 * which tells a list of questions from the bullets of their answers. Every other item gets a bullet.
 */
export function listMarkers(numbering: Element | undefined): (item: Element | undefined) => string {
  const byId = (name: string, id: string): Map<string | undefined, Element> =>
    new Map(
      childrenOf(numbering)
        .filter((one) => nameOf(one) === name)
        .map((one) => [attribute(one, id), one]),
    )
  const [lists, designs] = [byId('num', 'numId'), byId('abstractNum', 'abstractNumId')]
  const counts = new Map<string, number>()
  return (item) => {
    const list = attribute(child(item, 'numId')) ?? '0'
    if (list === '0') return ''
    const top = child(designs.get(attribute(child(lists.get(list), 'abstractNumId'))), 'lvl')
    const isNested = (attribute(child(item, 'ilvl')) ?? '0') !== '0'
    if (isNested || !counted.test(attribute(child(top, 'numFmt')) ?? '')) return BULLET
    counts.set(list, (counts.get(list) ?? 0) + 1)
    return `${counts.get(list)}. `
  }
}
