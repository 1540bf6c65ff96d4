import type { IndexedTerms } from '../store/library-search.ts'
import { termsOf } from '../text/terms.ts'
import type { Item } from './item.ts'

/** `retryCount` is found by its whole name and by each word. */
function indexed(text: string): string {
  const compounds = text.match(/\b[A-Za-z][a-z\d]{0,30}(?:[A-Z][a-z\d]{1,30}){1,9}\b/g) ?? []
  return termsOf(`${text} ${compounds.join(' ').replace(/[A-Z]/g, ' $&')}`).join(' ')
}

/** What an item is found by: its words, and its file's name. They follow from the item alone, so no export holds them. */
export function termsOfItem({ kind, title, text, reference = '', source }: Item): IndexedTerms {
  const fileName = /^(.*)\.\w+[:#]/s.exec(source)?.[1] ?? source
  const [headline, body] = kind === 'question' ? [`${title} ${text}`, reference] : [title, text]
  return { title: indexed(headline), body: indexed(`${body} ${fileName}`) }
}
