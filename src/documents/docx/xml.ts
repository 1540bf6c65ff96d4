// Elements are matched by local name: Strict OOXML and some writers use other prefixes.
import { type Element, isTag, type ParentNode } from 'domhandler'
import { DomUtils } from 'htmlparser2'

const local = (name: string): string => name.slice(name.indexOf(':') + 1)

export const nameOf = (element: Element): string => local(element.name)
export const childrenOf = (parent: ParentNode | undefined): Element[] => parent?.children.filter(isTag) ?? []

/** The element at the end of a path of names. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((at, name) => childrenOf(at).find((element) => nameOf(element) === name), parent)
}

export function attribute(element: Element | undefined, name = 'val'): string | undefined {
  return Object.entries(element?.attribs ?? {}).find(([key]) => local(key) === name)?.[1]
}

export function descendants(parent: ParentNode, name: string): Element[] {
  return DomUtils.findAll((element) => nameOf(element) === name, parent.children)
}

/** From the nearest outwards. */
export function ancestors(element: Element): Element[] {
  const found = []
  for (let at = element.parent; at && isTag(at); at = at.parent) found.push(at)
  return found
}
