import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { CallRecord } from '../../../src/model/call-record.ts'
import { interviewPath } from '../api/interview.ts'
import { request } from '../api/request.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { Badge } from '../ui/badge.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Timestamp } from '../ui/timestamp.tsx'
import { useStrings } from './strings.ts'

export function ModelCalls({ id, revision }: { id: string; revision: number }) {
  const t = useStrings()
  const [isOpen, setIsOpen] = useState(false)
  const query = useQuery({
    queryKey: ['interview', id, 'calls', revision],
    queryFn: () => request<CallRecord[]>('GET', `${interviewPath(id)}/calls`),
    placeholderData: keepPreviousData,
    enabled: isOpen,
  })
  return (
    <Disclosure
      summary={<span className="font-medium">{t('calls')}</span>}
      className="card px-4 py-2 print:hidden"
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
    >
      <Loaded query={query}>
        {(calls) =>
          calls.length === 0 ? (
            <p className="text-sm text-muted">{t('noCalls')}</p>
          ) : (
            calls.map((call, index) => <ModelCall key={index} call={call} />)
          )
        }
      </Loaded>
    </Disclosure>
  )
}

function ModelCall({ call }: { call: CallRecord }) {
  const t = useStrings()
  const common = useCommonStrings()
  const seconds = (call.milliseconds / 1000).toFixed(1)
  const summary = (
    <span className="flex flex-wrap items-baseline gap-x-2">
      {common(`role.${call.role}`)}
      {call.isWarmUp && <Badge>{t('cacheWarmUp')}</Badge>}
      {call.outcome !== 'ok' && <Badge tone="warn">{call.outcome}</Badge>}
      <span className="ml-auto text-xs text-muted tabular-nums">
        {t('callCost', { input: call.inputTokens ?? '?', output: call.outputTokens ?? '?', seconds })}
      </span>
    </span>
  )
  return (
    <Disclosure summary={summary} className="border-t">
      <div className="space-y-2 text-xs">
        <p className="wrap-anywhere text-muted">
          {call.model} · {call.endpoint} · {call.promptVersion} · <Timestamp at={call.at} />
        </p>
        {(['system', 'user', 'reply'] as const).map((part) => (
          <figure key={part}>
            <figcaption className="mb-1 font-semibold">{t(`call.${part}`)}</figcaption>
            <pre className="verbatim rounded-lg bg-wash p-3">{call[part]}</pre>
          </figure>
        ))}
      </div>
    </Disclosure>
  )
}
