import { selectAll } from 'css-select'
import type { AnyNode, Document, Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { parse, type Rule } from 'postcss'

/** A browser, too, passes over what it cannot parse. */
function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read()
  } catch {
    return []
  }
}

function rulesIn(sheet: Element): Rule[] {
  const rules: Rule[] = []
  // With no `map`, a comment could make PostCSS open a source map.
  parse(DomUtils.textContent(sheet), { map: false }).walkRules((rule) => void rules.push(rule))
  return rules
}

/**
 * The elements that a page's own style sheets take off every screen. To lose nothing that a reader may see, a rule
 * under a condition such as `@media` hides nothing, and any rule that may show an element wins.
 */
export function hiddenBySheets(page: Document): Set<Element> {
  const [hidden, shown] = [new Set<Element>(), new Set<Element>()]
  for (const sheet of DomUtils.getElementsByTagName('style', page)) {
    for (const rule of orNone(() => rulesIn(sheet))) {
      rule.walkDecls(/^(?:display|visibility)$/i, ({ value }) => {
        const hides = /^(?:none|hidden)$/i.test(value)
        if (hides && (rule.parent?.type !== 'root' || sheet.attribs.media)) return
        // A rule for bare tags, such as a reset, loses to any class.
        if (!hides && !/[.#[:]/.test(rule.selector)) return
        const elements = rule.selectors.flatMap((selector) => orNone(() => selectAll<AnyNode, Element>(selector, page)))
        for (const element of elements) (hides ? hidden : shown).add(element)
      })
    }
  }
  // A script may reveal a whole page once it has loaded.
  return new Set(
    [...hidden.difference(shown)].filter(
      ({ name, attribs }) => !/^(?:html|body)$/.test(name) && !/display|visibility/i.test(attribs.style ?? ''),
    ),
  )
}
