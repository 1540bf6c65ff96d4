import { headingKind } from '../headings.ts'

/** Upright coordinates: x runs along the text and y down the page. */
export interface Box {
  left: number
  right: number
  top: number
  bottom: number
}

/** Text on one baseline with no wide gap in it. */
export interface Fragment extends Box {
  text: string
  /** The font size, which is the unit for every distance. */
  size: number
  /** Where the text starts after a bullet. */
  indent: number
  startsBold?: boolean
  endsBold?: boolean
  /** Its place in the order in which the file paints. */
  order: number
}

export const BULLET = '• '

export const isBulleted = ({ text }: Fragment): boolean => text.startsWith(BULLET)

/** Each fragment is asked about many times while a page is laid out. */
const headings = new WeakMap<Fragment, boolean>()
export function isHeading(fragment: Fragment): boolean {
  const known = headings.get(fragment) ?? headingKind(fragment.text) !== undefined
  headings.set(fragment, known)
  return known
}

export const isDate = ({ text }: Fragment): boolean =>
  text.length < 40 && /\b(?:19|20)\d\d\b|至今|\bpresent\b/i.test(text)

export const greatest = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((most, item) => Math.max(most, valueOf(item)), -Infinity)
export const least = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  -greatest(items, (item) => -valueOf(item))
export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length)

export const byTop = (a: Box, b: Box): number => a.top - b.top
export const byLeft = (a: Box, b: Box): number => a.left - b.left
export const byOrder = (a: Fragment, b: Fragment): number => a.order - b.order

export function boxAround(boxes: readonly Box[]): Box {
  const around = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity }
  for (const { left, right, top, bottom } of boxes) {
    around.left = Math.min(around.left, left)
    around.right = Math.max(around.right, right)
    around.top = Math.min(around.top, top)
    around.bottom = Math.max(around.bottom, bottom)
  }
  return around
}

export function onSameLine(a: Box, b: Box): boolean {
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)
  return shared > Math.min(a.bottom - a.top, b.bottom - b.top) / 2
}

/** Splits a list wherever an item does not go on from the group so far. */
export function groupRuns<Item>(
  items: readonly Item[],
  continues: (item: Item, last: Item, group: readonly Item[]) => boolean,
): [Item, ...Item[]][] {
  const groups: [Item, ...Item[]][] = []
  let group: [Item, ...Item[]] | undefined
  for (const item of items) {
    if (group && continues(item, group.at(-1) ?? item, group)) group.push(item)
    else groups.push((group = [item]))
  }
  return groups
}

export function joinFragments(first: Fragment, second: Fragment, separator: string): Fragment {
  const text = first.text + separator + second.text
  return { ...first, ...boxAround([first, second]), text, endsBold: second.endsBold }
}
