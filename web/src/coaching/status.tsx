import { clsx } from 'clsx'
import { changeFigures, statusNames, verdictNames } from '../../../src/coaching/labels.ts'
import type { AttemptView, Change, Subject } from '../../../src/coaching/views.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Badge, type Tone } from '../ui/badge.tsx'
import { useStrings } from './strings.ts'

type Status = Subject['status']

const looks: Record<Status, { tone: Tone; fill: string }> = {
  defended: { tone: 'good', fill: 'bg-accent' },
  covered: { tone: 'good', fill: 'bg-accent/50' },
  weak: { tone: 'warn', fill: 'bg-warn/55' },
  untested: { tone: 'neutral', fill: 'bg-line' },
}

export function StatusBadge({ status }: { status: Status }) {
  return <Badge tone={looks[status].tone}>{statusNames[status][useLanguage()]}</Badge>
}

export function StatusBar({ counts }: { counts: Partial<Record<Status, number>> }) {
  const t = useStrings()
  const language = useLanguage()
  const present = (Object.keys(looks) as Status[]).filter((status) => counts[status])
  if (present.length === 0) return null
  return (
    <div className="space-y-2">
      <div aria-hidden className="flex h-2.5 gap-0.5 overflow-hidden rounded-full">
        {present.map((status) => (
          <span key={status} className={looks[status].fill} style={{ flexGrow: counts[status] }} />
        ))}
      </div>
      <ul aria-label={t('map')} className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
        {present.map((status) => (
          <li key={status} className="flex items-center gap-1.5">
            <span aria-hidden className={clsx('size-2.5 rounded-full', looks[status].fill)} />
            <span className="text-muted">{statusNames[status][language]}</span>{' '}
            <span className="font-semibold tabular-nums">{counts[status]}</span>
          </li>
        ))}
      </ul>
    </div>
  )
}

const changeTones: Partial<Record<Change['verdict'], Tone>> = { better: 'good', worse: 'warn' }

export function ChangeLine({ change }: { change: Change }) {
  const language = useLanguage()
  return (
    <p className="flex flex-wrap items-baseline gap-x-2 gap-y-1 text-xs text-muted">
      <Badge tone={changeTones[change.verdict]}>{verdictNames[change.verdict][language]}</Badge>{' '}
      {changeFigures(change)[language]}
    </p>
  )
}

/** What qualifies an attempt's score. */
export function AttemptBadges({ attempt }: { attempt: AttemptView }) {
  const t = useStrings()
  return (
    <>
      {attempt.isSkipped && <Badge>{t('skipped')}</Badge>}
      {attempt.assisted && <Badge tone="warn">{t(`assisted.${attempt.assisted}`)}</Badge>}
      {attempt.isMismatch && <Badge tone="danger">{t('mismatch')}</Badge>}
    </>
  )
}
