import { Moon, Sun, SunMoon } from 'lucide-react'
import { useLayoutEffect, useState } from 'react'
import { chooseLanguage, languagePreference, languageTag, useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { preference } from './preference.ts'
import { useStrings } from './strings.ts'

export function LanguageSwitch() {
  const other = useLanguage() === 'en' ? 'zh' : 'en'
  if (languagePreference.isImposed) return null
  return (
    <Button look="quiet" size="small" lang={languageTag(other)} onClick={() => chooseLanguage(other)}>
      {other === 'zh' ? '中文' : 'EN'}
    </Button>
  )
}

const themes = {
  system: { icon: SunMoon, next: 'dark' },
  dark: { icon: Moon, next: 'light' },
  light: { icon: Sun, next: 'system' },
} as const
const themePreference = preference('theme', ['system', 'light', 'dark'])

export function ThemeSwitch() {
  const t = useStrings()
  const [theme, setTheme] = useState(themePreference.initial ?? 'system')
  useLayoutEffect(() => document.documentElement.setAttribute('data-theme', theme), [theme])
  if (themePreference.isImposed) return null

  const { icon, next } = themes[theme]
  function change() {
    themePreference.remember(next)
    setTheme(next)
  }
  return (
    <Button
      look="quiet"
      size="small"
      icon={icon}
      aria-label={t(`theme.${theme}`)}
      title={t(`theme.${theme}`)}
      onClick={change}
    />
  )
}
