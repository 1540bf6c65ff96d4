import type { Language } from '../../../src/text/language.ts'
import { languageTag } from '../i18n/i18n.ts'

/** `date` is a day of the calendar, as YYYY-MM-DD, and no time zone may shift it. */
export const dayName = (date: string, language: Language): string =>
  new Date(date).toLocaleDateString(languageTag(language), {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  })

export const shortDate = (time: string, language: Language): string =>
  new Date(time).toLocaleDateString(languageTag(language), { month: 'short', day: 'numeric' })
