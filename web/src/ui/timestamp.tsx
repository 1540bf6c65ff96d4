import { languageTag, useLanguage } from '../i18n/i18n.ts'

export function Timestamp({ at }: { at: string }) {
  const text = new Date(at).toLocaleString(languageTag(useLanguage()), { dateStyle: 'medium', timeStyle: 'short' })
  return <time dateTime={at}>{text}</time>
}
