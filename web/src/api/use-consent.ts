import { useQueryClient } from '@tanstack/react-query'
import type { SettingsView } from '../../../src/model/settings-schema.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { useConfirm } from '../ui/confirm.tsx'
import { ApiError, request } from './request.ts'
import { consentPath, settingsQuery } from './settings.ts'

export function useConsent() {
  const t = useCommonStrings()
  const confirm = useConfirm()
  const queryClient = useQueryClient()

  /** Resolves to whether the user agreed. */
  async function askConsent(endpoint: string): Promise<boolean> {
    const agreed = await confirm({
      title: t('consentTitle', { endpoint }),
      body: t('consentBody', { endpoint }),
      action: t('consentAgree'),
    })
    if (agreed)
      queryClient.setQueryData(settingsQuery.queryKey, await request<SettingsView>('PUT', consentPath(endpoint)))
    return agreed
  }

  /** Sends a request. If it is refused for want of consent, asks for that and sends it again. */
  async function withConsent<Reply>(send: () => Promise<Reply>): Promise<Reply> {
    try {
      return await send()
    } catch (error) {
      const endpoint = error instanceof ApiError && error.problem.code === 'consent-needed' && error.problem.endpoint
      if (endpoint && (await askConsent(endpoint))) return withConsent(send)
      throw error
    }
  }

  async function askForMissingConsent(): Promise<void> {
    const { needsConsent } = await queryClient.fetchQuery(settingsQuery)
    for (const endpoint of needsConsent) if (!(await askConsent(endpoint))) return
  }

  return { askConsent, askForMissingConsent, withConsent }
}
