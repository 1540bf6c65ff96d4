import { useQuery } from '@tanstack/react-query'
import { Map as MapIcon } from 'lucide-react'
import { Link, Redirect, useLocation, useParams } from 'wouter'
import { endedEarlyNote } from '../../../src/coaching/labels.ts'
import type { Readiness } from '../../../src/coaching/views.ts'
import { hasStatus } from '../api/request.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { buttonClass } from '../ui/button.tsx'
import { SelectField } from '../ui/field.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { EmptyState, Page, useDocumentTitle } from '../ui/page.tsx'
import { coachingQuery, targetPath, todayQuery } from './api.ts'
import { shortDate } from './day.ts'
import { ReadinessMap } from './readiness-map.tsx'
import { useStrings } from './strings.ts'
import { TargetControls, useCountdown } from './target-controls.tsx'
import { Trends } from './trends.tsx'

export default function ProgressPage() {
  const { targetId } = useParams<{ targetId?: string }>()
  return targetId ? <TargetProgress id={targetId} /> : <FirstTarget />
}

function FirstTarget() {
  const t = useStrings()
  const common = useCommonStrings()
  const query = useQuery(todayQuery())
  useDocumentTitle(t('progress'))
  return (
    <Loaded query={query}>
      {({ targets: [target] }) =>
        target ? (
          <Redirect href={`/progress/${target.id}`} replace />
        ) : (
          <EmptyState icon={MapIcon} title={t('noTargetTitle')}>
            <p>{t('noTargetBody')}</p>
            <Link href="/new" className={buttonClass('primary')}>
              {common('newInterview')}
            </Link>
          </EmptyState>
        )
      }
    </Loaded>
  )
}

function TargetProgress({ id }: { id: string }) {
  const query = useQuery(coachingQuery<Readiness>(targetPath(id)))
  if (hasStatus(query.error, 404)) return <Redirect href="/progress" replace />
  return <Loaded query={query}>{(readiness) => <ProgressView readiness={readiness} />}</Loaded>
}

function ProgressView({ readiness }: { readiness: Readiness }) {
  const t = useStrings()
  const language = useLanguage()
  const [, navigate] = useLocation()
  const { target, targets, trends, endedEarly } = readiness
  const lead = [t('interviews', { count: target.interviews }), useCountdown(target)].filter(Boolean).join(' · ')
  // Two adverts may share a title.
  const names = new Map(targets.map(({ id, title, lastAt }) => [id, `${title} · ${shortDate(lastAt, language)}`]))
  const sheet = (
    <Link href={`/progress/${target.id}/sheet`} className={buttonClass()}>
      {t('sheet')}
    </Link>
  )
  return (
    <Page title={target.title} lead={lead} actions={sheet}>
      <div className="grid items-start gap-8 lg:grid-cols-[1fr_19rem]">
        <ReadinessMap readiness={readiness} />
        <div className="card top-4 min-w-0 space-y-4 p-4 sm:p-5 lg:sticky lg:mt-10">
          {targets.length > 1 && (
            <SelectField
              label={t('target')}
              value={target.id}
              values={[...names.keys()]}
              nameOf={(id) => names.get(id) ?? id}
              onChange={(id) => navigate(`/progress/${id}`)}
            />
          )}
          <TargetControls key={target.id} target={target} isNextStep />
        </div>
      </div>
      <Trends trends={trends} />
      {endedEarly > 0 && <p className="text-sm text-muted">{endedEarlyNote(endedEarly)[language]}</p>}
    </Page>
  )
}
