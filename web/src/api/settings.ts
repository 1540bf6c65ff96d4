import { queryOptions } from '@tanstack/react-query'
import { createContext, use } from 'react'
import type { SettingsView } from '../../../src/model/settings-schema.ts'
import { request } from './request.ts'

export const settingsQuery = queryOptions({
  queryKey: ['settings'],
  queryFn: () => request<SettingsView>('GET', 'settings'),
})

export const consentPath = (endpoint: string): string => `settings/consent/${encodeURIComponent(endpoint)}`

export const SettingsContext = createContext<SettingsView | null>(null)

export function useSettings(): SettingsView {
  const settings = use(SettingsContext)
  if (!settings) throw new Error("Only the owner's pages have settings.")
  return settings
}
