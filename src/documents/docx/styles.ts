import type { Element } from 'domhandler'
import { ancestors, attribute, child, childrenOf, descendants, nameOf } from './xml.ts'

export interface Styles {
  /** What makes a paragraph an item of a list. */
  numberingOf(paragraph: Element): Element | undefined
  isHidden(run: Element): boolean
}

const SMALLEST_HALF_POINTS = 6
const styleNames: Record<string, string> = { r: 'rStyle', p: 'pStyle', tbl: 'tblStyle' }

const isWhite = (colour = ''): boolean => /^(?:f[\da-f]){3}$/i.test(colour)
const isShading = (shading: Element): boolean =>
  attribute(shading) === 'solid' || !(isWhite(attribute(shading, 'fill')) || attribute(shading, 'fill') === 'auto')
const propertiesOf = (element: Element): Element | undefined => child(element, `${nameOf(element)}Pr`)

/** A line, such as the one under a heading, is too thin to carry text. */
function isRule(shape: Element): boolean {
  if (nameOf(shape) === 'wsp') return /^line$|Connector/.test(attribute(child(shape, 'spPr', 'prstGeom'), 'prst') ?? '')
  // VML. Where it is only the copy for old readers, the shape itself decides.
  return (
    ancestors(shape).some((outer) => nameOf(outer) === 'Fallback') ||
    childrenOf(shape).every((one) => nameOf(one) === 'line' || attribute(one, 'hr') === 't')
  )
}

/** Whether a page colour, a shape or a picture may lie behind white text. */
function mayHaveBackdrop(part: Element): boolean {
  if (!isWhite(attribute(child(part, 'background'), 'color') ?? 'FFFFFF')) return true
  const isPictureBehind = (anchor: Element): boolean =>
    attribute(anchor, 'behindDoc') === '1' && descendants(anchor, 'wsp').length === 0
  if (descendants(part, 'anchor').some(isPictureBehind)) return true
  return ['wsp', 'pict'].some((name) => descendants(part, name).some((shape) => !isRule(shape)))
}

/** `parts` are those that may put something behind the text: the body and the headers. */
export function readStyles(stylesPart: Element | undefined, parts: readonly Element[]): Styles {
  const styles = new Map(childrenOf(stylesPart).map((style) => [attribute(style, 'styleId'), style]))
  const hasBackdrop = parts.some(mayHaveBackdrop)

  /** An element's style, then those that it is based on. */
  function stylesOf(element: Element): Element[] {
    const named = (reference: Element | undefined): Element | undefined => reference && styles.get(attribute(reference))
    const chain = new Set<Element>()
    let style = named(child(propertiesOf(element), styleNames[nameOf(element)] ?? ''))
    while (style && !chain.has(style)) {
      chain.add(style)
      style = named(child(style, 'basedOn'))
    }
    return [...chain]
  }
  const property = (element: Element, name: string): Element | undefined =>
    [element, ...stylesOf(element)].map((source) => child(source, `${nameOf(element)}Pr`, name)).find(Boolean)
  const isShaded = (element: Element): boolean =>
    [propertiesOf(element), ...stylesOf(element)].some(
      (source) => source && (descendants(source, 'shd').some(isShading) || child(source, 'highlight')),
    )

  return {
    numberingOf: (paragraph) => property(paragraph, 'numPr'),
    isHidden(run) {
      const vanish = property(run, 'vanish')
      if (vanish && !/^(?:0|false|off)$/.test(attribute(vanish) ?? '')) return true
      if (Number(attribute(property(run, 'sz'))) < SMALLEST_HALF_POINTS) return true
      return !hasBackdrop && isWhite(attribute(property(run, 'color'))) && ![run, ...ancestors(run)].some(isShaded)
    },
  }
}
