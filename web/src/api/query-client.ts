import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query'
import { hasStatus } from './request.ts'
import { settingsQuery } from './settings.ts'

/** The settings query decides whether the page is locked, so a 401 anywhere else makes it look again. */
function recheckAccess(error: unknown): void {
  if (hasStatus(error, 401)) void queryClient.invalidateQueries({ queryKey: settingsQuery.queryKey })
}

// The server is on this machine: it answers while the browser thinks itself offline.
const local = { networkMode: 'always', retry: false } as const

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: { queries: local, mutations: local },
  queryCache: new QueryCache({
    onError: (error, query) => {
      if (query.queryKey[0] !== settingsQuery.queryKey[0]) recheckAccess(error)
    },
  }),
  mutationCache: new MutationCache({ onError: recheckAccess }),
})
