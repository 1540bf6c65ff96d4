import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { LibraryBig, RefreshCw, Trash2 } from 'lucide-react'
import type { Source } from '../../../src/library/view.ts'
import { contentsOf } from '../../../src/library/wording.ts'
import { request } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { EmptyState, Page, Section } from '../ui/page.tsx'
import { AddPanel } from './add-panel.tsx'
import { Search } from './search.tsx'
import { useStrings } from './strings.ts'
import { useImport, type Importing } from './use-import.ts'

export default function LibraryPage() {
  const t = useStrings()
  const importing = useImport()
  const query = useQuery({ queryKey: ['library'], queryFn: () => request<Source[]>('GET', 'library') })
  return (
    <Page title={t('title')} lead={t('lead')} isNarrow>
      <AddPanel importing={importing} />
      <Loaded query={query}>
        {(sources) =>
          sources.length === 0 ? (
            <EmptyState icon={LibraryBig} title={t('emptyTitle')} level={2}>
              <p>{t('emptyBody')}</p>
            </EmptyState>
          ) : (
            <>
              <Section title={t('sources')}>
                <ul className="card divide-y">
                  {sources.map((source) => (
                    <SourceRow key={source.id} source={source} importing={importing} />
                  ))}
                </ul>
              </Section>
              <Search />
            </>
          )
        }
      </Loaded>
    </Page>
  )
}

function SourceRow({ source, importing }: { source: Source; importing: Importing }) {
  const t = useStrings()
  const language = useLanguage()
  const confirm = useConfirm()
  const queryClient = useQueryClient()
  const { id, name, path } = source
  const removal = useMutation({
    mutationFn: () => request('DELETE', `library/${id}`),
    onSuccess: importing.reset,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['library'] }),
  })

  async function remove() {
    const question = { title: t('removeTitle'), body: t('removeBody', { name }), action: t('remove') }
    if (await confirm({ ...question, isDestructive: true })) removal.mutate()
  }

  const action = { look: 'quiet', size: 'small', disabled: importing.progress !== null } as const
  const [update, erase] = [t('update', { name }), t('removeNamed', { name })]
  return (
    <li className="space-y-2 py-3 pr-2 pl-4">
      <div className="flex items-center gap-1">
        <div className="min-w-0 grow wrap-anywhere">
          <p className="font-medium">{name}</p>
          <p className="text-sm text-muted">{contentsOf(source)[language]}</p>
          <p className="text-xs text-muted">{path ?? t('uploaded')}</p>
        </div>
        {path && (
          <Button
            {...action}
            icon={RefreshCw}
            title={update}
            aria-label={update}
            onClick={() => importing.add([path])}
          />
        )}
        <Button
          {...action}
          icon={Trash2}
          title={erase}
          aria-label={erase}
          isBusy={removal.isPending}
          onClick={() => void remove()}
        />
      </div>
      <ErrorNotice error={removal.error} />
    </li>
  )
}
