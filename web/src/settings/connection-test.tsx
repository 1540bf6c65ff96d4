import { useMutation } from '@tanstack/react-query'
import type { ConnectionTest, ModelSettings } from '../../../src/model/settings-schema.ts'
import { request } from '../api/request.ts'
import { useConsent } from '../api/use-consent.ts'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { useStrings } from './strings.ts'

/** `null` tests the model in use. */
export function useConnectionTest() {
  const { withConsent } = useConsent()
  return useMutation({
    mutationFn: (model: ModelSettings | null) =>
      withConsent(() => request<ConnectionTest>('POST', 'settings/test', model ?? {})),
  })
}

export function TestResult({ test }: { test: ReturnType<typeof useConnectionTest> }) {
  const t = useStrings()
  if (!test.data) return <ErrorNotice error={test.error} />
  return (
    <Notice tone="good" announce="status">
      {t('tested', test.data)}
    </Notice>
  )
}
