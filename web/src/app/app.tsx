import { Compass } from 'lucide-react'
import { Link, Route, Router, Switch } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { routes } from '../routes.ts'
import { buttonClass } from '../ui/button.tsx'
import { EmptyState } from '../ui/page.tsx'
import { OwnerGate } from './owner-gate.tsx'
import { Shell } from './shell.tsx'
import { useStrings } from './strings.ts'

const guestRoutes = routes.filter(({ isForGuests }) => isForGuests)
const ownerRoutes = routes.filter(({ isForGuests }) => !isForGuests)

export function App() {
  const t = useStrings()
  const common = useCommonStrings()
  return (
    // oxlint-disable-next-line react/hooks -- the router takes its source of locations as a hook
    <Router hook={useHashLocation}>
      <Switch>
        {guestRoutes.map(({ path, Page }) => (
          <Route key={path} path={path}>
            <Shell hasNavigation={false}>
              <Page />
            </Shell>
          </Route>
        ))}
        {/* One shell for all of these, so that it outlives a change of page and can move the focus. */}
        <Route>
          <Shell hasNavigation>
            <Switch>
              {ownerRoutes.map(({ path, Page }) => (
                <Route key={path} path={path}>
                  <OwnerGate>
                    <Page />
                  </OwnerGate>
                </Route>
              ))}
              <Route>
                <EmptyState icon={Compass} title={t('missingTitle')}>
                  <Link href="/new" className={buttonClass('primary')}>
                    {common('newInterview')}
                  </Link>
                </EmptyState>
              </Route>
            </Switch>
          </Shell>
        </Route>
      </Switch>
    </Router>
  )
}
