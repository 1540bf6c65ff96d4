import type { Report } from '../../../src/report/report.ts'
import { Badge } from '../ui/badge.tsx'
import { Bar } from '../ui/bar.tsx'
import { Section } from '../ui/page.tsx'
import { formatScore } from './points.ts'
import { useStrings } from './strings.ts'

export function Scorecard({ report }: { report: Report }) {
  const t = useStrings()
  const { overall, pending, complete, basis, dimensions } = report
  return (
    <Section title={t(pending ? 'totalSoFar' : 'total')}>
      <div className="card break-inside-avoid divide-y">
        <div className="space-y-1 p-5">
          <p className="flex items-baseline gap-2 text-muted">
            {overall === null ? (
              <span className="font-serif text-3xl font-semibold">{t('noTotal')}</span>
            ) : (
              <span>
                <span className="font-serif text-6xl leading-none font-semibold text-ink">{formatScore(overall)}</span>{' '}
                / 100
              </span>
            )}
            <span className="ml-auto">{!pending && !complete && <Badge tone="warn">{t('incomplete')}</Badge>}</span>
          </p>
          <p className="text-sm text-muted">{basis}</p>
        </div>
        <ul aria-label={t('dimensions')} className="space-y-4 p-5 text-sm">
          {dimensions.map(({ id, name, weight, score, comment }) => (
            <li key={id} className="space-y-1.5">
              <p className="flex items-baseline gap-2">
                <span className="font-medium">{name}</span>
                <span className="grow text-xs text-muted">{t('weight', { weight })}</span>
                <span className="font-semibold tabular-nums">{formatScore(score)}</span>
              </p>
              <Bar percent={score} />
              <p className="text-xs wrap-anywhere text-muted">{comment}</p>
            </li>
          ))}
        </ul>
      </div>
    </Section>
  )
}
