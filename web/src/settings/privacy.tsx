import { useMutation, useQueryClient } from '@tanstack/react-query'
import type { SettingsView } from '../../../src/model/settings-schema.ts'
import { request } from '../api/request.ts'
import { consentPath, settingsQuery, useSettings } from '../api/settings.ts'
import { useConsent } from '../api/use-consent.ts'
import { Button } from '../ui/button.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { useStrings } from './strings.ts'

export function Privacy() {
  const t = useStrings()
  const { agreed, needsConsent, ephemeral, home } = useSettings()
  const queryClient = useQueryClient()
  const { askConsent } = useConsent()
  const toggle = useMutation({
    mutationFn: async (endpoint: string) => {
      if (!agreed.includes(endpoint)) await askConsent(endpoint)
      else
        queryClient.setQueryData(settingsQuery.queryKey, await request<SettingsView>('DELETE', consentPath(endpoint)))
    },
  })
  return (
    <>
      <ul className="card divide-y text-sm *:p-4 sm:*:px-5">
        <li>
          {t(ephemeral ? 'ephemeral' : home.startsWith('postgres://') ? 'database' : 'home')}
          {!ephemeral && <code className="verbatim mt-1 block text-xs text-muted">{home}</code>}
        </li>
        <li>{t('remote')}</li>
        {[...agreed, ...needsConsent].map((endpoint) => (
          <li key={endpoint} className="flex items-center justify-between gap-4">
            <div className="min-w-0">
              <p className="font-medium wrap-anywhere">{endpoint}</p>
              <p className="text-muted">{t(agreed.includes(endpoint) ? 'agreed' : 'notAgreed')}</p>
            </div>
            <Button size="small" onClick={() => toggle.mutate(endpoint)}>
              {t(agreed.includes(endpoint) ? 'withdraw' : 'agree')}
            </Button>
          </li>
        ))}
      </ul>
      <ErrorNotice error={toggle.error} />
    </>
  )
}
