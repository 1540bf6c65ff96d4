import { useEffect } from 'react'

const NEAR_PIXELS = 80

/** Shows each new turn, and keeps the page's end in view as it grows, unless the reader has scrolled up. */
export function useFollowBottom(position: number): void {
  useEffect(() => {
    if (position === 0) return undefined
    let heightBefore = 0
    const observer = new ResizeObserver(() => {
      const height = document.documentElement.scrollHeight
      if (scrollY + innerHeight >= heightBefore - NEAR_PIXELS) scrollTo(0, height)
      heightBefore = height
    })
    observer.observe(document.body)
    return () => observer.disconnect()
  }, [position])
}
