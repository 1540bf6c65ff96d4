import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCommonStrings } from '../i18n/common-strings.ts'

export function Waiting({ children }: { children?: ReactNode }) {
  const t = useCommonStrings()
  return (
    <output className="flex items-center gap-2 text-sm text-muted">
      <LoaderCircle aria-hidden className="size-4 shrink-0 animate-spin" />
      {children ?? t('loading')}
    </output>
  )
}
