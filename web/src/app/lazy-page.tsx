import { useQuery } from '@tanstack/react-query'
import type { ComponentType } from 'react'

let pages = 0

/**
 * A page whose code is fetched when it is first opened. React's own `lazy` suspends, and React then keeps the
 * fallback up for 300 ms however soon the code arrives, before the page may even ask for its data.
 */
export function lazyPage<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const code = { queryKey: ['code', pages++], queryFn: load, staleTime: Infinity, gcTime: Infinity, throwOnError: true }
  return function LazyPage(props: Props) {
    const Page = useQuery(code).data?.default
    return Page && <Page {...props} />
  }
}
