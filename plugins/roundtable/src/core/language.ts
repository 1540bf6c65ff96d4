import type { Language } from './types.ts'

/** Chinese about code may be mostly English identifiers, so a tenth is enough. */
export function languageOf(text: string): Language {
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0
  return han * 10 > text.length ? 'zh' : 'en'
}
