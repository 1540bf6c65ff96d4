import { Link } from 'wouter'
import type { ReportQuestion } from '../../../src/report/report.ts'
import { buttonClass } from '../ui/button.tsx'
import { questionPath } from './api.ts'
import { RetryButton } from './retry-button.tsx'
import { useStrings } from './strings.ts'

/** What a report offers below each question. */
export function QuestionActions({ interviewId, question }: { interviewId: string; question: ReportQuestion }) {
  const t = useStrings()
  const place = { interviewId, number: question.number }
  if (question.pending) return null
  return (
    <div className="flex flex-wrap gap-2 print:hidden">
      <RetryButton place={place} />
      {question.status !== 'unscored' && (
        <Link href={`/${questionPath(place)}`} className={buttonClass('plain', 'small')}>
          {t('openQuestion')}
        </Link>
      )}
    </div>
  )
}
