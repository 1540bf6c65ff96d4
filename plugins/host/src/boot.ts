import type { Context } from './context.ts'
import { optionalService, requiredService } from './services.ts'

/** Runs `start` once every plugin has loaded, and never if the boot fails. */
export function afterBoot(ctx: Context, start: () => void): void {
  const loader = optionalService<{ await(): Promise<unknown> }>(ctx, 'loader')
  void Promise.resolve(loader?.await()).then(start, () => undefined)
}

/** A path under DSH's home, wherever that is. */
export function homePath(ctx: Context, ...segments: string[]): string {
  return requiredService<(...segments: string[]) => string>(ctx, 'dshHomePath')(...segments)
}
