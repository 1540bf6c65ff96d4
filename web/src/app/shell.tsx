import { Unplug } from 'lucide-react'
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { useLocation } from 'wouter'
import { Button } from '../ui/button.tsx'
import { EmptyState } from '../ui/page.tsx'
import { Navigation } from './navigation.tsx'
import { useStrings } from './strings.ts'
import { LanguageSwitch, ThemeSwitch } from './switches.tsx'

export function Shell({ hasNavigation, children }: { hasNavigation: boolean; children: ReactNode }) {
  const t = useStrings()
  const [path] = useLocation()
  const main = useRef<HTMLElement>(null)

  const broken = (
    <EmptyState icon={Unplug} title={t('brokenTitle')}>
      <p>{t('brokenBody')}</p>
      <Button look="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </EmptyState>
  )
  return (
    <div className="flex min-h-dvh flex-col print:block">
      <header className="border-b print:hidden">
        <div className="mx-auto flex h-14 max-w-6xl items-center px-4 sm:px-6">
          <span className="flex shrink-0 items-center gap-2 font-serif text-xl font-semibold md:mr-4 lg:mr-8">
            <img src="icon.svg" alt="" className="size-6" />
            Viva
          </span>
          {hasNavigation && <Navigation path={path} />}
          <div className="-mr-2.5 ml-auto flex max-md:[nav+&]:ml-0">
            <LanguageSwitch />
            <ThemeSwitch />
          </div>
        </div>
      </header>
      <main
        ref={main}
        tabIndex={-1}
        className="mx-auto flex w-full max-w-6xl grow flex-col px-4 outline-none sm:px-6 print:block print:px-0"
      >
        <PageTurn path={path} main={main} />
        <ErrorBoundary key={path} fallback={broken}>
          {children}
        </ErrorBoundary>
      </main>
    </div>
  )
}

/**
 * Does what loading a page does for the scroll position and for a screen reader. It stands before the page, so its
 * effect runs first, and a page that scrolls or takes the focus has the last word.
 */
function PageTurn({ path, main }: { path: string; main: RefObject<HTMLElement | null> }) {
  const shownPath = useRef(path)
  useLayoutEffect(() => {
    if (shownPath.current === path) return
    shownPath.current = path
    scrollTo(0, 0)
    main.current?.focus({ preventScroll: true })
  }, [path, main])
  return null
}
