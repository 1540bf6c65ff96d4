import { useQuery } from '@tanstack/react-query'
import { lazy } from 'react'
import { StartPage } from '../start/start-page.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { todayQuery } from './api.ts'

const TodayPage = lazy(() => import('./today-page.tsx'))

/** A newcomer starts an interview; a returning user sees what to do today. */
export function HomePage() {
  const query = useQuery(todayQuery())
  return <Loaded query={query}>{(today) => (today.hasHistory ? <TodayPage today={today} /> : <StartPage />)}</Loaded>
}
