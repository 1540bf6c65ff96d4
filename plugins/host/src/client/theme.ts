import { useSyncExternalStore } from 'react'
import type { Context } from '../context.ts'
import { optionalService } from '../services.ts'

interface Theme {
  getTheme(): { active: { colorScheme: 'light' | 'dark' } }
}

/** The scheme in use, also when the user's choice is to follow the system. */
export function usePageTheme(ctx: Context): 'light' | 'dark' {
  return useSyncExternalStore(
    (listener) => ctx.on('theme/change', listener),
    () => optionalService<Theme>(ctx, 'theme')?.getTheme().active.colorScheme ?? 'light',
  )
}
