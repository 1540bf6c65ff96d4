import type { Language } from '../../../src/text/language.ts'
import { languageTag, useLanguage } from '../i18n/i18n.ts'

export const formatTime = (at: string, language: Language): string =>
  new Date(at).toLocaleString(languageTag(language), { dateStyle: 'medium', timeStyle: 'short' })

export function Timestamp({ at }: { at: string }) {
  return <time dateTime={at}>{formatTime(at, useLanguage())}</time>
}
