import { useQuery } from '@tanstack/react-query'
import { Users } from 'lucide-react'
import { Link } from 'wouter'
import type { OpeningSummary } from '../../../src/screening/views.ts'
import { request } from '../api/request.ts'
import { Badge } from '../ui/badge.tsx'
import { buttonClass } from '../ui/button.tsx'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { EmptyState, Page } from '../ui/page.tsx'
import { Timestamp } from '../ui/timestamp.tsx'
import { openingPath } from './api.ts'
import { useStrings } from './strings.ts'

export default function OpeningsPage() {
  const t = useStrings()
  const query = useQuery({ queryKey: ['openings'], queryFn: () => request<OpeningSummary[]>('GET', 'openings') })
  const create = (
    <Link href="/openings/new" className={buttonClass('primary')}>
      {t('new')}
    </Link>
  )
  return (
    <Page title={t('title')} lead={t('lead')} actions={query.data?.length ? create : null} isNarrow>
      <Loaded query={query}>
        {(openings) =>
          openings.length === 0 ? (
            <EmptyState icon={Users} title={t('emptyTitle')} level={2}>
              <p>{t('emptyBody')}</p>
              {create}
            </EmptyState>
          ) : (
            <ul className="card divide-y">
              {openings.map((opening) => (
                <OpeningRow key={opening.id} opening={opening} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  )
}

function OpeningRow({ opening }: { opening: OpeningSummary }) {
  const t = useStrings()
  return (
    <li className="space-y-1 p-4">
      <div className="flex items-baseline justify-between gap-4">
        <Link href={`/${openingPath(opening.id)}`} className="link wrap-anywhere">
          {opening.title}
        </Link>
        <span className="shrink-0 text-sm">{t('candidates', { count: opening.candidates })}</span>
      </div>
      <p className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
        <Timestamp at={opening.createdAt} />
        <ExaminerName examiner={opening.examiner} />
        <span>{t('kept', { count: opening.retentionDays })}</span>
        {opening.folder && <Badge>{t('fromFolder')}</Badge>}
      </p>
    </li>
  )
}
