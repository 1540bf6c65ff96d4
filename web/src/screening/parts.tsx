// Small pieces that the recruiter's pages share.
import { ArrowLeft, Check, Copy, SearchX } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'wouter'
import { bandNames, type Band } from '../../../src/screening/bands.ts'
import type { CandidateRow } from '../../../src/screening/views.ts'
import { statusNames } from '../../../src/screening/wording.ts'
import { hasStatus, problemOf, request } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Badge } from '../ui/badge.tsx'
import { Button, buttonClass } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { TextAreaField } from '../ui/field.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { EmptyState } from '../ui/page.tsx'
import { openingPath, useChange } from './api.ts'
import { useStrings } from './strings.ts'

/** As `Loaded`, but what has been erased leaves the page at once. */
export const LoadedUntilErased: typeof Loaded = (props) => {
  const t = useStrings()
  const language = useLanguage()
  if (!hasStatus(props.query.error, 404)) return <Loaded {...props} />
  return (
    <EmptyState icon={SearchX} title={t('goneTitle')}>
      <p>{problemOf(props.query.error).message[language]}</p>
      <Link href="/openings" className={buttonClass('primary')}>
        {t('allOpenings')}
      </Link>
    </EmptyState>
  )
}

export function BackLink({ opening }: { opening: { id: string; title: string } }) {
  return (
    <Link href={`/${openingPath(opening.id)}`} className="link inline-flex items-center gap-1 text-sm">
      <ArrowLeft aria-hidden className="size-4 shrink-0" />
      {opening.title}
    </Link>
  )
}

export function useBandName(): (band: Band | null) => string {
  const t = useStrings()
  const language = useLanguage()
  return (band) => (band ? bandNames[band][language] : t('noBand'))
}

/** What sets a candidate apart from one who is complete and has the machine's band. */
export function StatusBadges({ row: { status, isOverridden } }: { row: CandidateRow }) {
  const t = useStrings()
  const language = useLanguage()
  const tone = ['incomplete', 'unreadable', 'expired'].includes(status) ? 'warn' : 'neutral'
  return (
    <>
      {status !== 'complete' && <Badge tone={tone}>{statusNames[status][language]}</Badge>}
      {isOverridden && <Badge tone="good">{t('overridden')}</Badge>}
    </>
  )
}

/** The first few of a long list, and a button for the rest. */
export function useFirst<Item>(items: Item[], count: number): [Item[], ReactNode] {
  const t = useStrings()
  const [isWhole, setIsWhole] = useState(false)
  if (isWhole || items.length <= count) return [items, null]
  return [
    items.slice(0, count),
    <Button key="all" size="small" onClick={() => setIsWhole(true)}>
      {t('showAll', { count: items.length })}
    </Button>,
  ]
}

export function RevealButton({ openingId, ids }: { openingId: string; ids: string[] }) {
  const t = useStrings()
  const confirm = useConfirm()
  const reveal = useChange(() => request('POST', `${openingPath(openingId)}/reveal`, { candidates: ids }))
  async function ask() {
    if (await confirm({ title: t('revealTitle'), body: t('revealBody'), action: t('reveal') })) reveal.mutate()
  }
  return (
    <>
      <Button size="small" isBusy={reveal.isPending} onClick={() => void ask()}>
        {t('revealAll')}
      </Button>
      <ErrorNotice error={reveal.error} />
    </>
  )
}

/** Without the query, which may hold a host's own parameters. */
export const invitationLink = (token: string): string => `${location.origin}${location.pathname}#/invitation/${token}`

/** Links to pass on. The clipboard is out of reach on a page served without HTTPS, where the text is selected instead. */
export function LinksToCopy({ label, text }: { label: string; text: string }) {
  const t = useStrings()
  const [copied, setCopied] = useState<string>()
  const isLocal = /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
  return (
    <div className="space-y-2">
      <TextAreaField label={label} value={text} rows={2} readOnly onFocus={({ target }) => target.select()} />
      {window.isSecureContext && (
        <Button
          size="small"
          icon={copied === text ? Check : Copy}
          onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(text), console.warn)}
        >
          {t(copied === text ? 'copied' : 'copy')}
        </Button>
      )}
      {isLocal && <Notice tone="warn">{t('localOnly')}</Notice>}
    </div>
  )
}
