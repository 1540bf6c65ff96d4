import { Unplug } from 'lucide-react'
import { Suspense, useLayoutEffect, useRef, type ReactNode } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Link, useLocation } from 'wouter'
import { useLanguage } from '../i18n/i18n.ts'
import { routes } from '../routes.ts'
import { Button } from '../ui/button.tsx'
import { EmptyState } from '../ui/page.tsx'
import { useStrings } from './strings.ts'
import { LanguageSwitch, ThemeSwitch } from './switches.tsx'

export function Shell({ hasNavigation, children }: { hasNavigation: boolean; children: ReactNode }) {
  const t = useStrings()
  const [path] = useLocation()
  const main = useRef<HTMLElement>(null)
  const shownPath = useRef(path)

  // Changing the route must do what loading a page does for the scroll position and for a screen reader.
  useLayoutEffect(() => {
    if (shownPath.current === path) return
    shownPath.current = path
    scrollTo(0, 0)
    main.current?.focus({ preventScroll: true })
  }, [path])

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
        <div className="mx-auto flex h-14 max-w-6xl items-center gap-2 px-4 sm:gap-8 sm:px-6">
          <span className="flex shrink-0 items-center gap-2 font-serif text-xl font-semibold">
            <img src="icon.svg" alt="" className="size-6" />
            <span className={hasNavigation ? 'max-sm:sr-only' : undefined}>Viva</span>
          </span>
          {hasNavigation && <Navigation path={path} />}
          <div className="-mr-2.5 ml-auto flex">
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
        <ErrorBoundary key={path} fallback={broken}>
          <Suspense>{children}</Suspense>
        </ErrorBoundary>
      </main>
    </div>
  )
}

function Navigation({ path }: { path: string }) {
  const t = useStrings()
  const language = useLanguage()
  return (
    <nav aria-label={t('navigation')} className="flex h-full min-w-0 overflow-x-auto [scrollbar-width:none]">
      {routes.map(
        (route) =>
          route.label && (
            <Link
              key={route.path}
              href={route.path}
              aria-current={route.path === path || path.startsWith(`${route.path}/`) ? 'page' : undefined}
              className="flex items-center border-y-2 border-transparent px-2.5 text-sm font-medium whitespace-nowrap text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink sm:px-3.5"
            >
              {route.label[language]}
            </Link>
          ),
      )}
    </nav>
  )
}
