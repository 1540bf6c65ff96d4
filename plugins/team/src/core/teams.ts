import type { Config } from './config.ts'
import type { Host } from './host.ts'
import type { Store } from './store.ts'

/** What every operation works on. One of these serves all the teams of a host. */
export interface Teams {
  host: Host
  store: Store
  config: Config
}
