import { clsx } from 'clsx'
import type { LucideIcon } from 'lucide-react'
import { useEffect, useId, type ReactNode } from 'react'

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Viva`
  }, [title])
}

interface PageProps {
  title: string
  lead?: ReactNode
  actions?: ReactNode
  isNarrow?: boolean
  children: ReactNode
}

export function Page({ title, lead, actions, isNarrow, children }: PageProps) {
  useDocumentTitle(title)
  return (
    <div
      className={clsx('mx-auto w-full space-y-8 py-8 sm:py-10 print:py-0', isNarrow && 'max-w-3xl print:max-w-none')}
    >
      <header className="flex flex-wrap items-end justify-between gap-x-8 gap-y-4">
        <div className={clsx('min-w-0 grow', isNarrow ? 'sm:basis-96' : 'sm:basis-lg')}>
          <h1 className="font-serif text-2xl leading-tight text-balance font-semibold wrap-anywhere sm:text-4xl">
            {title}
          </h1>
          {lead && <div className="mt-2 max-w-2xl text-pretty text-muted">{lead}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2 print:hidden">{actions}</div>}
      </header>
      {children}
    </div>
  )
}

interface SectionProps {
  title: string
  aside?: ReactNode
  className?: string
  children: ReactNode
}

export function Section({ title, aside, className, children }: SectionProps) {
  const id = useId()
  return (
    <section aria-labelledby={id} className={clsx('min-w-0 space-y-3', className)}>
      <div className="flex break-after-avoid flex-wrap items-baseline justify-between gap-x-6 gap-y-1">
        <h2 id={id} className="font-serif text-xl font-semibold">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  )
}

interface EmptyStateProps {
  icon: LucideIcon
  title: string
  /** 1 when it is the whole page. */
  level?: 1 | 2
  children: ReactNode
}

export function EmptyState({ icon: Icon, title, level = 1, children }: EmptyStateProps) {
  const Heading = `h${level}` as const
  return (
    <div className="mx-auto flex max-w-lg flex-col items-center gap-4 py-16 text-center text-balance text-muted">
      <span className="rounded-2xl bg-accent-soft p-3.5 text-accent">
        <Icon aria-hidden className="size-6" />
      </span>
      <Heading className="font-serif text-2xl font-semibold text-ink">{title}</Heading>
      {children}
    </div>
  )
}
