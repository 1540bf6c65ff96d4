import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { ArrowRight } from 'lucide-react'
import { useState } from 'react'
import { Link, useParams } from 'wouter'
import type { AttemptView, Place, QuestionHistory } from '../../../src/coaching/views.ts'
import { problemOf, request } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { InterviewGone } from '../interview/interview-gone.tsx'
import { QuestionReview } from '../report/question-review.tsx'
import type { Selection } from '../report/selection.ts'
import { Button, buttonClass } from '../ui/button.tsx'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Page, Section } from '../ui/page.tsx'
import { COACHING, coachingQuery, questionPath } from './api.ts'
import { BetterAnswerSection } from './better-answer.tsx'
import { Comparison } from './comparison.tsx'
import { dayName, shortDate } from './day.ts'
import { RetryButton } from './retry-button.tsx'
import { AttemptBadges } from './status.tsx'
import { useStrings } from './strings.ts'

export default function QuestionPage() {
  const { id, number } = useParams<{ id: string; number: string }>()
  const [other, setOther] = useState<Place>()
  const path = questionPath({ interviewId: id, number: Number(number) })
  const query = useQuery({
    ...coachingQuery<QuestionHistory>(path, other && { otherId: other.interviewId, otherNumber: String(other.number) }),
    placeholderData: keepPreviousData,
  })
  if (problemOf(query.error).code === 'no-such-interview') return <InterviewGone />
  return <Loaded query={query}>{(history) => <QuestionView history={history} onCompare={setOther} />}</Loaded>
}

function QuestionView({ history, onCompare }: { history: QuestionHistory; onCompare: (other: Place) => void }) {
  const t = useStrings()
  const [selection, setSelection] = useState<Selection>()
  const { shown, attempts, comparison, language, targetId, nextDue } = history
  const { attempt, review } = shown
  const lead = (
    <p className="flex flex-wrap gap-x-4 text-sm">
      <ExaminerName examiner={attempt.examiner} />
      <Link href={`/interviews/${attempt.interviewId}/report`} className="link">
        {t('openReport')}
      </Link>
      {targetId && (
        <Link href={`/progress/${targetId}`} className="link">
          {t('map')}
        </Link>
      )}
    </p>
  )
  const goesOn = attempt.isRetry && !history.isDue
  const actions = (
    <>
      <RetryButton place={attempt} size="medium" look={goesOn ? 'plain' : 'primary'} />
      {goesOn && nextDue && (
        <RetryButton place={nextDue} size="medium" look="primary" icon={ArrowRight} className="flex-row-reverse">
          {t('nextDrill')}
        </RetryButton>
      )}
      {goesOn && !nextDue && (
        <Link href="/" className={buttonClass('primary')}>
          {t('backToToday')}
        </Link>
      )}
    </>
  )
  return (
    <Page title={attempt.topic} lead={lead} actions={actions}>
      <div className="space-y-3">
        {attempts.length > 1 && <AttemptLinks attempts={attempts} shown={attempt} />}
        <Schedule history={history} />
      </div>
      {comparison && <Comparison history={history} comparison={comparison} onCompare={onCompare} />}
      {comparison && <BetterAnswerSection history={history} />}
      <Section title={t('findings')}>
        {attempt.examiner === 'builtin' && <p className="text-sm text-muted">{t('unchecked')}</p>}
        <QuestionReview question={review} language={language} selection={selection} onSelect={setSelection} />
      </Section>
      {!comparison && <BetterAnswerSection history={history} />}
    </Page>
  )
}

function AttemptLinks({ attempts, shown }: { attempts: AttemptView[]; shown: AttemptView }) {
  const t = useStrings()
  const language = useLanguage()
  return (
    <ol aria-label={t('attempts')} className="-mx-1 flex max-h-48 flex-wrap gap-2 overflow-y-auto p-1">
      {attempts.map((attempt, index) => (
        <li key={questionPath(attempt)}>
          <Link
            href={`/${questionPath(attempt)}`}
            aria-current={questionPath(attempt) === questionPath(shown) ? 'page' : undefined}
            className="card flex items-center gap-2.5 px-3 py-1.5 text-xs text-muted hover:border-edge aria-[current]:border-accent"
          >
            <span className="font-serif text-xl font-semibold text-ink">{attempt.score}</span>{' '}
            <span>
              <span className="block text-ink">{t('attempt', { number: index + 1 })}</span>{' '}
              {shortDate(attempt.at, language)}
            </span>
            <AttemptBadges attempt={attempt} />
          </Link>
        </li>
      ))}
    </ol>
  )
}

function Schedule({ history: { dueOn, isDue, isRetired, shown } }: { history: QuestionHistory }) {
  const t = useStrings()
  const language = useLanguage()
  const queryClient = useQueryClient()
  const retire = useMutation({
    mutationFn: () => request('PUT', `coaching/${questionPath(shown.attempt)}/retired`, { isRetired: !isRetired }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: COACHING }),
  })
  if (!dueOn) return null
  const toggle = (
    <Button size="small" isBusy={retire.isPending} onClick={() => retire.mutate()}>
      {t(isRetired ? 'bringBack' : 'retire')}
    </Button>
  )
  return (
    <>
      <Notice announce="status" action={toggle}>
        {isRetired ? t('retired') : isDue ? t('dueToday') : t('dueOn', { date: dayName(dueOn, language) })}
      </Notice>
      <ErrorNotice error={retire.error} />
    </>
  )
}
