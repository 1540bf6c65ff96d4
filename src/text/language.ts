export const languages = ['en', 'zh'] as const
export type Language = (typeof languages)[number]
export type Bilingual = Record<Language, string>

/** Chinese technical writing is full of English words, so a character is weighed against a word. */
export function detectLanguage(text: string): Language {
  const opening = text.slice(0, 20_000)
  const characters = opening.match(/\p{Script=Han}/gu)?.length ?? 0
  const words = opening.match(/[A-Za-z]{2,}/g)?.length ?? 0
  return characters > words / 2 ? 'zh' : 'en'
}
