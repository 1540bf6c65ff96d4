import type { Context } from './context.ts'
import { optionalService } from './services.ts'

/** Later versions keep settings in the profile, and have `describe` alone. */
interface Settings {
  get?(namespace: string): unknown
  describe(): { ns: string; value: unknown }[]
}

/** One section of the user's settings, if the profile has it. */
export function settingsIn(ctx: Context, namespace: string): unknown {
  const settings = optionalService<Settings>(ctx, 'settings')
  return settings?.get ? settings.get(namespace) : settings?.describe().find(({ ns }) => ns === namespace)?.value
}
