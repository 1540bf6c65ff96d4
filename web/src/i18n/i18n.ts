import i18next from 'i18next'
import { initReactI18next, useTranslation } from 'react-i18next'
import { languages, type Bilingual, type Language } from '../../../src/text/language.ts'
import { preference } from '../app/preference.ts'

export const languagePreference = preference('lang', languages)

const languageOf = (tag: string): Language => (tag.startsWith('zh') ? 'zh' : 'en')

/** The value for a `lang` attribute. The region makes browsers choose simplified glyphs. */
export const languageTag = (language: Language): string => (language === 'zh' ? 'zh-CN' : 'en')

i18next.on('languageChanged', (tag) => {
  document.documentElement.lang = languageTag(languageOf(tag))
})
void i18next.use(initReactI18next).init({
  lng: languagePreference.initial ?? languageOf(navigator.language),
  resources: {},
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
})

export function chooseLanguage(language: Language): void {
  languagePreference.remember(language)
  void i18next.changeLanguage(language)
}

export function useLanguage(): Language {
  return languageOf(useTranslation().i18n.language)
}

/** `name_one` and `name_other` are asked for as `name`, with a `count`. */
type Asked<Key> = Key extends `${infer Name}_${'one' | 'other'}` ? Name : Key
type Values = Record<string, string | number> & { count?: number }

/** Registers a feature's strings, and returns the hook that looks them up by typed key. */
export function defineStrings<Key extends string>(feature: string, strings: Record<Key, Bilingual>) {
  for (const language of languages) {
    const entries = Object.entries<Bilingual>(strings).map(([key, text]) => [key, text[language]])
    i18next.addResourceBundle(language, feature, Object.fromEntries(entries))
  }
  return function useStrings(): (key: Asked<Key>, values?: Values) => string {
    const { t } = useTranslation(feature)
    return (key: string, values) => t(key, { count: values?.count, replace: values })
  }
}
