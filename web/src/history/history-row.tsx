import { Trash2 } from 'lucide-react'
import { Link } from 'wouter'
import type { InterviewSummary } from '../../../src/interview/view.ts'
import { formatScore } from '../report/points.ts'
import { Badge } from '../ui/badge.tsx'
import { Button, buttonClass } from '../ui/button.tsx'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { Timestamp } from '../ui/timestamp.tsx'
import { useStrings } from './strings.ts'

export function HistoryRow({ interview, onDelete }: { interview: InterviewSummary; onDelete: () => void }) {
  const t = useStrings()
  const { id, title, status, overall, answered, questionCount } = interview
  const hasEnded = status === 'ended'
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 p-4">
      <span className="flex size-12 items-center justify-center rounded-xl bg-wash font-serif text-xl font-semibold">
        {formatScore(hasEnded ? overall : null)}
      </span>
      <div className="min-w-0 grow basis-52">
        <div className="flex flex-wrap items-center gap-x-2">
          <h2 className="font-semibold wrap-anywhere">{title}</h2>
          {interview.practice && <Badge>{t(interview.practice)}</Badge>}
          {!hasEnded && <Badge tone="good">{t(status)}</Badge>}
          {hasEnded && !interview.complete && <Badge tone="warn">{t('incomplete')}</Badge>}
        </div>
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          <Timestamp at={interview.createdAt} />
          <span>{t('answered', { answered, total: questionCount })}</span>
          <ExaminerName examiner={interview.examiner} />
        </p>
      </div>
      <div className="flex gap-1">
        <Link
          href={hasEnded ? `/interviews/${id}/report` : `/interviews/${id}`}
          className={buttonClass('plain', 'small')}
        >
          {t(hasEnded ? 'report' : 'resume')}
        </Link>
        <Button
          look="quiet"
          size="small"
          icon={Trash2}
          aria-label={t('deleteNamed', { title })}
          title={t('delete')}
          onClick={onDelete}
        />
      </div>
    </li>
  )
}
