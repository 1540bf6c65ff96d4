import {
  focusManager,
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type QueryClient,
} from '@tanstack/react-query'
import { useEffect, useState, useSyncExternalStore } from 'react'
import type { Action } from '../../../src/interview/options.ts'
import type { InterviewEvent, InterviewView } from '../../../src/interview/view.ts'
import type { Report } from '../../../src/report/report.ts'
import { answerDraftKey, discardDraft } from '../drafts/use-draft.ts'
import { apiUrl, hasStatus, request } from './request.ts'
import { useConsent } from './use-consent.ts'

const RECONNECT_MILLISECONDS = 1000

export const interviewPath = (id: string): string => `interviews/${encodeURIComponent(id)}`
const viewKey = (id: string) => ['interview', id, 'view']
const subscribeToFocus = (listener: () => void) => focusManager.subscribe(listener)

/** Replies and events overtake each other, so the highest revision wins. */
function keepNewest(queryClient: QueryClient, view: InterviewView): InterviewView {
  const known = queryClient.getQueryData<InterviewView>(viewKey(view.id))
  if (known && known.revision > view.revision) return known
  queryClient.setQueryData(viewKey(view.id), view)
  return view
}

/** An interview as it changes, with the interviewer's next turn while it is being written. A candidate's link gives its own `path`. */
export function useLiveInterview(id: string, path = interviewPath(id)) {
  const queryClient = useQueryClient()
  const query = useQuery({
    queryKey: viewKey(id),
    queryFn: async () => keepNewest(queryClient, await request<InterviewView>('GET', path)),
  })
  const [streamed, setStreamed] = useState<{ position: number; text: string }>()
  const [isReconnecting, setIsReconnecting] = useState(false)
  // A browser allows six connections to a server, so hidden tabs must not hold one each.
  const isVisible = useSyncExternalStore(subscribeToFocus, () => focusManager.isFocused())
  const isGone = hasStatus(query.error, 404)

  useEffect(() => {
    if (isGone) discardDraft(answerDraftKey(id))
  }, [id, isGone])

  useEffect(() => {
    if (!isVisible || isGone) return undefined
    let source: EventSource
    let timer: number | undefined
    const refetch = () => void queryClient.invalidateQueries({ queryKey: viewKey(id) })

    function receive({ data }: MessageEvent<string>) {
      const event = JSON.parse(data) as InterviewEvent
      setIsReconnecting(false)
      if (event.type === 'text') setStreamed(event)
      if (event.type === 'deleted') refetch()
      if (event.type !== 'view') return
      keepNewest(queryClient, event.view)
      if (event.view.problem) setStreamed(undefined)
    }

    function connect() {
      source = new EventSource(apiUrl(`${path}/events`))
      for (const type of ['view', 'text', 'deleted']) source.addEventListener(type, receive)
      // EventSource hides the status and gives up after any but 200. A fetch tells a 401 or 404 from an outage.
      source.addEventListener('error', () => {
        source.close()
        setIsReconnecting(true)
        refetch()
        timer = window.setTimeout(connect, RECONNECT_MILLISECONDS)
      })
    }

    connect()
    return () => {
      source.close()
      clearTimeout(timer)
    }
  }, [id, path, isVisible, isGone, queryClient])

  const streamedText = streamed && streamed.position === query.data?.position ? streamed.text : ''
  return { query, streamedText, isReconnecting, isGone }
}

/** An ended interview's report, fetched again at each revision. */
export function useReport({ id, revision }: InterviewView) {
  return useQuery({
    queryKey: ['interview', id, 'report', revision],
    queryFn: () => request<Report>('GET', `${interviewPath(id)}/report`),
    placeholderData: keepPreviousData,
  })
}

export function useInterviewAction(id: string, path = interviewPath(id)) {
  const queryClient = useQueryClient()
  const { askForMissingConsent } = useConsent()
  return useMutation({
    mutationFn: async (action: Action) => {
      // The model is called in the background, so no refusal of this request would prompt the question.
      const usesModel = queryClient.getQueryData<InterviewView>(viewKey(id))?.examiner === 'model'
      if (action.type === 'retry' && usesModel && path === interviewPath(id)) await askForMissingConsent()
      return request<InterviewView>('POST', `${path}/actions`, action)
    },
    onSuccess: (view) => keepNewest(queryClient, view),
    onError: () => void queryClient.invalidateQueries({ queryKey: viewKey(id) }),
  })
}
