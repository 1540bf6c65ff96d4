import { type AnyNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils, parseDocument } from 'htmlparser2'
import type { Extract } from './document.ts'
import { BULLET } from './layout/fragment.ts'
import { hiddenBySheets } from './style-sheets.ts'
import { tableRow } from './table-row.ts'

const ignored = /^(?:title|script|style|template|noscript|svg|nav|button|select|iframe|xml)$/
const blocks =
  /^(?:p|div|section|article|aside|header|footer|main|address|blockquote|ul|ol|dl|dt|dd|table|caption|figure|figcaption|form|fieldset|details|summary|hr|br|center)$/
const unseen =
  /(?:^|;)(?:display:none|visibility:hidden|opacity:0(?![.\d])|font-size:(?:0(?![.\d])|[0-2](?:\.\d+)?p[xt]))/
const white = /(?:^|;)color:(?:white|#fff\b|#ffffff|rgb\(255,255,255\))/
const colouredBackground = /(?:background(?:-color|-image)?:|bgcolor=)(?! *(?:white|#fff\b|#ffffff|none|transparent))/i
/** Marks the empty line above a heading, while other runs of line ends collapse. */
const GAP = '\f'

const tidy = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.replaceAll(/ {2,}/g, ' ').replace(/^ /, ''))
    .filter(Boolean)
    .join('\n')

const styleOf = ({ attribs }: Element): string => (attribs.style ?? '').replaceAll(/\s/g, '').toLowerCase()

/** A style sheet sets bare neighbours apart, such as an employer and its dates; an editor's styled spans may split a word. */
const isItem = (node: AnyNode | null): boolean =>
  node !== null &&
  isTag(node) &&
  /^(?:span|a|time|b|strong|small)$/.test(node.name) &&
  !node.attribs.style &&
  !node.attribs.lang

/** The number of each item of a numbered list. */
function itemNumbers(page: AnyNode): Map<Element, number> {
  const lists = DomUtils.getElementsByTagName('ol', page)
  return new Map(
    lists.flatMap(({ children }) => children.filter(isTag).map((item, index) => [item, index + 1] as const)),
  )
}

function isOnColour(node: AnyNode | null): boolean {
  if (!node || !isTag(node)) return false
  return (
    colouredBackground.test(`${styleOf(node)};bgcolor=${node.attribs.bgcolor ?? 'none'}`) || isOnColour(node.parent)
  )
}

/** The text that a page shows, as far as its own tags and styles tell. Nothing is run or fetched. */
export function readHtml(html: string): Extract {
  const hidden: string[] = []
  const page = parseDocument(html)
  const sheets = DomUtils.getElementsByTagName((name) => name === 'style' || name === 'link', page)
  const mayBeColoured = sheets.some(
    (sheet) => sheet.attribs.rel === 'stylesheet' || colouredBackground.test(DomUtils.textContent(sheet)),
  )

  const bySheets = hiddenBySheets(page)
  const numbers = itemNumbers(page)
  const markerOf = (item: Element): string => (numbers.has(item) ? `${numbers.get(item)}. ` : BULLET)

  function isHidden(element: Element): boolean {
    const style = styleOf(element)
    return (
      bySheets.has(element) ||
      'hidden' in element.attribs ||
      unseen.test(style) ||
      (white.test(style) && !mayBeColoured && !isOnColour(element))
    )
  }

  function textOf(node: AnyNode): string {
    if (isText(node)) return node.data.replaceAll(/[ \t\r\n\f]+/g, ' ')
    if (!isTag(node) || ignored.test(node.name)) return ''
    if (node.name === 'pre') return `\n${DomUtils.textContent(node).replaceAll(' ', '\u00a0')}\n`
    const parts = node.children.map(textOf)
    const inside = parts.join('')
    if (isHidden(node)) {
      hidden.push(inside)
      return ''
    }
    if (node.name === 'tr') return `\n${tableRow(parts.map(tidy))}\n`
    if (node.name === 'li') return inside.trim() ? `\n${markerOf(node)}${inside.trimStart()}\n` : ''
    if (/^h[1-6]$/.test(node.name)) return `\n${GAP}${inside.trim()}\n`
    if (blocks.test(node.name)) return `\n${inside}\n`
    if (styleOf(node).includes('float:right')) return `\t${inside}`
    return isItem(node) && isItem(node.prev) ? ` ${inside}` : inside
  }

  const text = tidy(page.children.map(textOf).join(''))
  return { text: text.replaceAll(GAP, '\n'), hidden: hidden.join(' ') }
}
