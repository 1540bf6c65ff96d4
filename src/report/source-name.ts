// It imports only types, so the page can bundle it.
import type { Language } from '../text/language.ts'

const shippedBank = { en: 'Viva’s question bank', zh: 'Viva 自带题库' }

/** Where a question came from, for a reader: a library file and the place in it, or the shipped bank. */
export const sourceName = (source: string, language: Language): string =>
  source.startsWith('bank:') ? shippedBank[language] : source
