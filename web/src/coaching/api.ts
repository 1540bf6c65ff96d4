import { queryOptions, useMutation } from '@tanstack/react-query'
import { useLocation } from 'wouter'
import type { Place, Today } from '../../../src/coaching/views.ts'
import type { InterviewView } from '../../../src/interview/view.ts'
import { interviewPath } from '../api/interview.ts'
import { request } from '../api/request.ts'
import { useConsent } from '../api/use-consent.ts'

export const COACHING = ['coaching']

/** The same in the API, below `coaching/`, and in the app. */
export const questionPath = ({ interviewId, number }: Place): string =>
  `${interviewPath(interviewId)}/questions/${number}`

export const targetPath = (id: string): string => `targets/${encodeURIComponent(id)}`

/** Any answer or deletion changes these, so none is kept once its page is left. */
export function coachingQuery<Reply>(path: string, parameters: Record<string, string> = {}) {
  const query = new URLSearchParams({ ...parameters, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone })
  return queryOptions({
    queryKey: [...COACHING, path, parameters],
    queryFn: () => request<Reply>('GET', `coaching/${path}?${query}`),
    gcTime: 0,
  })
}

export const todayQuery = () => coachingQuery<Today>('today')

/** Starts a retry, a drill or the next interview, and goes to it. */
export function useStart<Body extends object>(path: string) {
  const { withConsent } = useConsent()
  const [, navigate] = useLocation()
  const start = useMutation({
    mutationFn: (body: Body) => withConsent(() => request<InterviewView>('POST', `coaching/${path}`, body)),
  })
  return {
    isPending: start.isPending,
    error: start.error,
    start: (body: Body) => start.mutate(body, { onSuccess: ({ id }) => navigate(`/interviews/${id}`) }),
  }
}
