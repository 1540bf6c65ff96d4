import type { Context } from './context.ts'

/** Gives signals that abort with the caller's own, and when the plugin unloads. */
export function untilUnload(ctx: Context): (signal: AbortSignal | undefined) => AbortSignal {
  const unloaded = new AbortController()
  ctx.effect(() => () => unloaded.abort(new Error('The plugin was unloaded.')))
  return (signal) => AbortSignal.any(signal ? [signal, unloaded.signal] : [unloaded.signal])
}
