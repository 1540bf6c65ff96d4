import { useInfiniteQuery, useMutation, useQueryClient } from '@tanstack/react-query'
import { MessagesSquare } from 'lucide-react'
import { Link } from 'wouter'
import type { InterviewSummary } from '../../../src/interview/view.ts'
import { interviewPath } from '../api/interview.ts'
import { request } from '../api/request.ts'
import { useSettings } from '../api/settings.ts'
import { answerDraftKey, discardDraft } from '../drafts/use-draft.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { Button, buttonClass } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { EmptyState, Page } from '../ui/page.tsx'
import { HistoryRow } from './history-row.tsx'
import { useStrings } from './strings.ts'

const PAGE_SIZE = 50

function fetchPage(before: string) {
  const query = new URLSearchParams({ limit: String(PAGE_SIZE), ...(before && { before }) })
  return request<InterviewSummary[]>('GET', `interviews?${query}`)
}

export default function HistoryPage() {
  const t = useStrings()
  const common = useCommonStrings()
  const { ephemeral } = useSettings()
  const confirm = useConfirm()
  const queryClient = useQueryClient()
  const query = useInfiniteQuery({
    queryKey: ['interviews'],
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: '',
    getNextPageParam: (page) => page[PAGE_SIZE - 1]?.createdAt,
    select: ({ pages }) => pages.flat(),
  })
  const deletion = useMutation({
    mutationFn: (id: string) => request('DELETE', interviewPath(id)),
    onSuccess: (_, id) => {
      discardDraft(answerDraftKey(id))
      queryClient.removeQueries({ queryKey: ['interview', id] })
    },
    onSettled: () => query.refetch(),
  })

  async function remove({ id, title }: InterviewSummary) {
    const question = { title: t('deleteTitle'), body: t('deleteBody', { title }), action: t('delete') }
    if (await confirm({ ...question, isDestructive: true })) deletion.mutate(id)
  }

  const start = (
    <Link href="/new" className={buttonClass('primary')}>
      {common('newInterview')}
    </Link>
  )
  return (
    <Page title={t('title')} actions={query.data?.length ? start : null} isNarrow>
      {ephemeral && <Notice>{t('ephemeral')}</Notice>}
      <ErrorNotice error={deletion.error ?? (query.data ? query.error : null)} />
      <Loaded query={query}>
        {(interviews) =>
          interviews.length === 0 ? (
            <EmptyState icon={MessagesSquare} title={t('emptyTitle')} level={2}>
              <p>{t('emptyBody')}</p>
              {start}
            </EmptyState>
          ) : (
            <ul className="card divide-y">
              {interviews.map((interview) => (
                <HistoryRow key={interview.id} interview={interview} onDelete={() => void remove(interview)} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <Button isBusy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {t('more')}
        </Button>
      )}
    </Page>
  )
}
