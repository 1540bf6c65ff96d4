import { useQuery } from '@tanstack/react-query'
import { KeyRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { hasStatus, problemOf } from '../api/request.ts'
import { SettingsContext, settingsQuery } from '../api/settings.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Loaded } from '../ui/loaded.tsx'
import { EmptyState } from '../ui/page.tsx'
import { useStrings } from './strings.ts'

/** Shows its children to the owner only, and gives them the settings. */
export function OwnerGate({ children }: { children: ReactNode }) {
  const t = useStrings()
  const language = useLanguage()
  const query = useQuery(settingsQuery)
  if (hasStatus(query.error, 401)) {
    return (
      <EmptyState icon={KeyRound} title={t('lockedTitle')}>
        <p>{t('lockedBody')}</p>
        <p className="verbatim rounded-lg bg-wash px-4 py-3 text-sm">
          {problemOf(query.error).message[language].replaceAll('`', '')}
        </p>
      </EmptyState>
    )
  }
  return <Loaded query={query}>{(settings) => <SettingsContext value={settings}>{children}</SettingsContext>}</Loaded>
}
