import { queryOptions, useMutation, useQueryClient } from '@tanstack/react-query'
import type { CandidateDetail, CandidateRow, Comparison } from '../../../src/screening/views.ts'
import { request } from '../api/request.ts'

const BUSY_MILLISECONDS = 3000
const QUIET_MILLISECONDS = 30_000

/** The same in the API and, after a slash, among the pages. */
export const openingPath = (id: string): string => `openings/${encodeURIComponent(id)}`
export const candidatePath = (openingId: string, id: string): string =>
  `${openingPath(openingId)}/candidates/${encodeURIComponent(id)}`

const pace = (rows: CandidateRow[]): number =>
  rows.some(({ status }) => status === 'scoring' || status === 'interviewing') ? BUSY_MILLISECONDS : QUIET_MILLISECONDS

export const comparisonQuery = (id: string) =>
  queryOptions({
    queryKey: ['openings', id],
    queryFn: () => request<Comparison>('GET', openingPath(id)),
    refetchInterval: ({ state }) => pace(state.data?.candidates ?? []),
  })

export const candidateQuery = (openingId: string, id: string) =>
  queryOptions({
    queryKey: ['openings', openingId, id],
    queryFn: () => request<CandidateDetail>('GET', candidatePath(openingId, id)),
    refetchInterval: ({ state }) => pace(state.data ? [state.data.candidate] : []),
  })

/** A request after which whatever is shown of any opening is fetched again. */
export function useChange<Reply, Input = void>(send: (input: Input) => Promise<Reply>) {
  const queryClient = useQueryClient()
  return useMutation({ mutationFn: send, onSettled: () => queryClient.invalidateQueries({ queryKey: ['openings'] }) })
}

/** Erases something, forgets every copy that the page holds, and leaves. */
export function useErasure(path: string, leave: () => void) {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn: () => request('DELETE', path),
    onSuccess: () => {
      leave()
      queryClient.removeQueries({ queryKey: ['openings'] })
    },
  })
}
