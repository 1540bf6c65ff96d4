import { ChevronRight } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'

export function Disclosure({ summary, children, ...details }: ComponentProps<'details'> & { summary: ReactNode }) {
  return (
    <details {...details}>
      <summary className="flex list-none gap-1.5 rounded py-1.5 text-sm [&::-webkit-details-marker]:hidden">
        <ChevronRight
          aria-hidden
          className="mt-[0.2rem] size-4 shrink-0 text-muted transition-transform [[open]>summary>&]:rotate-90"
        />
        <span className="min-w-0 grow">{summary}</span>
      </summary>
      <div className="pb-2 pl-5.5">{children}</div>
    </details>
  )
}
