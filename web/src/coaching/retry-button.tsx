import { RotateCcw } from 'lucide-react'
import type { ComponentProps } from 'react'
import type { Place } from '../../../src/coaching/views.ts'
import type { ExaminerKind } from '../../../src/examiner/question.ts'
import { problemOf } from '../api/request.ts'
import { Button } from '../ui/button.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { questionPath, useStart } from './api.ts'
import { useStrings } from './strings.ts'

/** For a wrapping row: a refusal takes a line of its own below it. */
export function RetryButton({ place, children, ...button }: { place: Place } & ComponentProps<typeof Button>) {
  const t = useStrings()
  const { start, isPending, error } = useStart<{ examiner?: ExaminerKind }>(`${questionPath(place)}/retries`)
  const fallback = problemOf(error).code === 'no-model' && (
    <Button size="small" onClick={() => start({ examiner: 'builtin' })}>
      {t('useBuiltin')}
    </Button>
  )
  return (
    <>
      <Button size="small" icon={RotateCcw} isBusy={isPending} onClick={() => start({})} {...button}>
        {children ?? t('retry')}
      </Button>
      {error && (
        <div className="order-last w-full">
          <ErrorNotice error={error} action={fallback} />
        </div>
      )}
    </>
  )
}
