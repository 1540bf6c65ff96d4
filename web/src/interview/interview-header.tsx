import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import type { InterviewView } from '../../../src/interview/view.ts'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { useStrings } from './strings.ts'

export function InterviewHeader({ view, children }: { view: InterviewView; children: ReactNode }) {
  const t = useStrings()
  const total = view.options.questionCount
  const number = view.questions.at(-1)?.number ?? 0
  return (
    <header className="top-0 z-10 -mx-1 space-y-2 bg-paper px-1 pt-3 pb-2 [@media(min-height:32rem)]:sticky">
      <div className="flex items-center justify-between gap-2">
        <h1 className="truncate font-serif text-xl font-semibold">{view.title}</h1>
        <div className="-mr-2.5 flex">{children}</div>
      </div>
      <div aria-hidden className="flex gap-1">
        {Array.from({ length: total }, (_, index) => (
          <span
            key={index}
            className={clsx(
              'h-1 grow rounded-full',
              index < number ? 'bg-accent' : 'bg-line',
              index + 1 === number && 'opacity-45',
            )}
          />
        ))}
      </div>
      <p className="flex justify-between gap-4 text-xs text-muted">
        <span className="shrink-0">
          {view.practice === 'retry'
            ? t('retrying')
            : number > 0
              ? t('progress', { number, total })
              : t('planned', { count: total })}
        </span>
        <ExaminerName examiner={view.examiner} model={view.model} />
      </p>
    </header>
  )
}
