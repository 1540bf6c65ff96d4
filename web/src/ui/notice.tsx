import { clsx } from 'clsx'
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { problemOf } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { tones, type Tone } from './badge.tsx'

const icons = { neutral: Info, good: CircleCheck, warn: TriangleAlert, danger: CircleAlert }

interface NoticeProps {
  tone?: Tone
  /** `alert` or `status`, for a notice that appears in answer to something. */
  announce?: 'alert' | 'status'
  action?: ReactNode
  children: ReactNode
}

export function Notice({ tone = 'neutral', announce, action, children }: NoticeProps) {
  const Icon = icons[tone]
  return (
    <div
      role={announce}
      className={clsx(
        'flex flex-wrap items-center justify-end gap-x-4 gap-y-2 rounded-lg px-3.5 py-2.5 text-sm',
        tones[tone],
      )}
    >
      <div className="flex min-w-0 grow basis-64 gap-2.5">
        <Icon aria-hidden className="mt-[0.2rem] size-4 shrink-0" />
        <div className="verbatim min-w-0 text-ink">{children}</div>
      </div>
      {action}
    </div>
  )
}

/** A failed request's cause and fix, in the page's language. Nothing while there is no error. */
export function ErrorNotice({ error, action }: { error: Error | null; action?: ReactNode }) {
  const language = useLanguage()
  if (!error) return null
  return (
    <Notice tone="danger" announce="alert" action={action}>
      {problemOf(error).message[language]}
    </Notice>
  )
}
