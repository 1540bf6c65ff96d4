import { useMutation, useQueryClient } from '@tanstack/react-query'
import { ArrowRight } from 'lucide-react'
import { useState } from 'react'
import type { Target } from '../../../src/coaching/views.ts'
import type { ExaminerKind } from '../../../src/examiner/question.ts'
import { request } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { TextField } from '../ui/field.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { COACHING, targetPath, useStart } from './api.ts'
import { dayName } from './day.ts'
import { useStrings } from './strings.ts'
import { useExaminer } from './use-examiner.tsx'

/** Null without an interview ahead. */
export function useCountdown(target: Target | undefined): string | null {
  const t = useStrings()
  const language = useLanguage()
  if (!target?.date || target.daysLeft === null) return null
  if (target.daysLeft < 2) return t(target.daysLeft === 0 ? 'interviewToday' : 'interviewTomorrow')
  return t('interviewIn', { days: target.daysLeft, date: dayName(target.date, language) })
}

function DateField({ target }: { target: Target }) {
  const t = useStrings()
  const queryClient = useQueryClient()
  const [typed, setTyped] = useState(target.date ?? '')
  const save = useMutation({
    // Typing a date saves several, which must arrive in order.
    scope: { id: 'interview-date' },
    mutationFn: (date: string | null) => request('PUT', `coaching/${targetPath(target.id)}/date`, { date }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: COACHING }),
  })
  function change(date: string) {
    setTyped(date)
    // While the year is being typed, the field reports 0002, 0020 and 0202.
    if (!date.startsWith('0')) save.mutate(date || null)
  }
  const hint = t(target.date && target.daysLeft === null ? 'datePassed' : 'dateHint')
  return (
    <div className="space-y-2">
      <TextField label={t('date')} hint={hint} type="date" max="2999-12-31" value={typed} onChange={change} />
      <ErrorNotice error={save.error} />
    </div>
  )
}

/** The date of the real interview, and the way to the next practice one. Give it the target's id as its key. */
export function TargetControls({ target, isNextStep }: { target: Target; isNextStep: boolean }) {
  const t = useStrings()
  const { examiner, field } = useExaminer(target.examiner)
  const next = useStart<{ examiner: ExaminerKind }>(`${targetPath(target.id)}/interviews`)
  return (
    <div className="space-y-4">
      <DateField target={target} />
      {field}
      <div className="space-y-1.5">
        <Button
          look={isNextStep ? 'primary' : 'plain'}
          icon={ArrowRight}
          className="w-full flex-row-reverse"
          isBusy={next.isPending}
          onClick={() => next.start({ examiner })}
        >
          {t('nextInterview')}
        </Button>
        <p className="text-xs text-muted">
          {t('nextInterviewHint')}{' '}
          {!field && (
            <span className="block">
              <ExaminerName examiner={examiner} />
            </span>
          )}
        </p>
      </div>
      <ErrorNotice error={next.error} />
    </div>
  )
}
