import { Menu } from 'lucide-react'
import { useId, useRef } from 'react'
import { Link } from 'wouter'
import { useLanguage } from '../i18n/i18n.ts'
import { routes } from '../routes.ts'
import { Button } from '../ui/button.tsx'
import { useStrings } from './strings.ts'

/** A row where all of it fits, and otherwise a menu. The browser closes the menu on Escape or a click elsewhere. */
export function Navigation({ path }: { path: string }) {
  const t = useStrings()
  const language = useLanguage()
  const id = useId()
  const menu = useRef<HTMLDivElement>(null)
  return (
    <nav aria-label={t('navigation')} className="flex h-full items-center max-md:ml-auto">
      <Button look="quiet" size="small" icon={Menu} popoverTarget={id} className="md:hidden">
        {t('menu')}
      </Button>
      <div
        ref={menu}
        id={id}
        popover="auto"
        className="max-md:card max-md:absolute max-md:inset-auto max-md:top-13 max-md:right-4 max-md:w-56 max-md:p-1.5 max-md:border-edge max-md:shadow-lg md:static md:flex md:h-full md:bg-transparent"
      >
        {routes.map(
          (route) =>
            route.label && (
              <Link
                key={route.path}
                href={route.path}
                aria-current={route.path === path || path.startsWith(`${route.path}/`) ? 'page' : undefined}
                onClick={() => menu.current?.togglePopover(false)}
                className="flex min-h-11 items-center px-2.5 text-sm font-medium whitespace-nowrap text-muted -outline-offset-4 hover:text-ink aria-[current]:text-ink max-md:rounded-lg max-md:aria-[current]:bg-accent-soft md:border-y-2 md:border-transparent md:aria-[current]:border-b-accent lg:px-3.5"
              >
                {route.label[language]}
              </Link>
            ),
        )}
      </div>
    </nav>
  )
}
