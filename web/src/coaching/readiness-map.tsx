import { ChevronRight } from 'lucide-react'
import { Link } from 'wouter'
import type { Readiness, Subject } from '../../../src/coaching/views.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Notice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { questionPath } from './api.ts'
import { shortDate } from './day.ts'
import { AttemptBadges, StatusBadge, StatusBar } from './status.tsx'
import { useStrings } from './strings.ts'

const ROW = 'grid grid-cols-[4.75rem_1fr_auto] items-start gap-x-2 px-4 py-3 text-sm sm:px-5'

export function ReadinessMap({ readiness: { items, counts, onPaper } }: { readiness: Readiness }) {
  const t = useStrings()
  return (
    <Section title={t('map')}>
      <div className="card space-y-3 p-4 sm:p-5">
        <StatusBar counts={counts} />
        <p className="text-xs text-muted">{t(items.length > 0 ? 'mapRule' : 'emptyMap')}</p>
        {counts.covered > 0 && <Notice>{t('coveredNote')}</Notice>}
      </div>
      {(['requirement', 'claim'] as const).map((type) => {
        const own = items.filter((item) => item.type === type)
        return (
          own.length > 0 && (
            <div key={type} className="space-y-2 pt-2">
              <h3 className="text-sm font-semibold">{t(`subjects.${type}`)}</h3>
              <ul aria-label={t(`subjects.${type}`)} className="card divide-y overflow-hidden">
                {own.map((item) => (
                  <Item key={item.text} item={item} />
                ))}
              </ul>
            </div>
          )
        )
      })}
      {onPaper.length > 0 && <p className="text-xs text-muted">{t('onPaper', { list: onPaper.join(' · ') })}</p>}
    </Section>
  )
}

function Item({ item: { status, text, evidence } }: { item: Subject }) {
  const t = useStrings()
  const language = useLanguage()
  const content = (
    <>
      <span>
        <StatusBadge status={status} />
      </span>{' '}
      <span className="min-w-0">
        <span className="block wrap-anywhere">{text}</span>{' '}
        {evidence && (
          <span className="flex flex-wrap items-center gap-x-2 text-xs wrap-anywhere text-muted">
            {t(evidence.isRetry ? 'evidenceOnRetry' : 'evidence', {
              score: evidence.score,
              topic: evidence.topic,
              date: shortDate(evidence.at, language),
            })}
            <AttemptBadges attempt={evidence} />
          </span>
        )}
      </span>
    </>
  )
  if (!evidence) return <li className={ROW}>{content}</li>
  return (
    <li>
      <Link href={`/${questionPath(evidence)}`} className={`${ROW} -outline-offset-2 hover:bg-paper`}>
        {content}
        <ChevronRight aria-hidden className="size-4 self-center text-muted" />
      </Link>
    </li>
  )
}
