import type { ReactNode } from 'react'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { Button } from './button.tsx'
import { ErrorNotice } from './notice.tsx'
import { Waiting } from './waiting.tsx'

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => Promise<unknown> }
  children: (data: Data) => ReactNode
}

/** A query's waiting and error states. Data that has arrived stays on the page when a later fetch fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  const t = useCommonStrings()
  if (query.data !== undefined) return children(query.data)
  const retry = (
    <Button size="small" onClick={() => void query.refetch()}>
      {t('retry')}
    </Button>
  )
  return <div className="py-6">{query.error ? <ErrorNotice error={query.error} action={retry} /> : <Waiting />}</div>
}
