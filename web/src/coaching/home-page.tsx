import { useQuery } from '@tanstack/react-query'
import { lazyPage } from '../app/lazy-page.tsx'
import { StartPage } from '../start/start-page.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { todayQuery } from './api.ts'

const TodayPage = lazyPage(() => import('./today-page.tsx'))

/** A newcomer starts an interview; a returning user sees what to do today. */
export function HomePage() {
  const query = useQuery(todayQuery())
  return <Loaded query={query}>{(today) => (today.hasHistory ? <TodayPage today={today} /> : <StartPage />)}</Loaded>
}
