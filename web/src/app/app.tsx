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

export function App() {
  const t = useStrings()
  const common = useCommonStrings()
  return (
    // oxlint-disable-next-line react/hooks -- the router takes its source of locations as a hook
    <Router hook={useHashLocation}>
      <Switch>
        {routes.map(({ path, Page, isForGuests }) => (
          <Route key={path} path={path}>
            <Shell hasNavigation={!isForGuests}>
              {isForGuests ? (
                <Page />
              ) : (
                <OwnerGate>
                  <Page />
                </OwnerGate>
              )}
            </Shell>
          </Route>
        ))}
        <Route>
          <Shell hasNavigation>
            <EmptyState icon={Compass} title={t('missingTitle')}>
              <Link href="/new" className={buttonClass('primary')}>
                {common('newInterview')}
              </Link>
            </EmptyState>
          </Shell>
        </Route>
      </Switch>
    </Router>
  )
}
