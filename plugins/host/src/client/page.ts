// The services of DSH's web page, for a plugin's browser half.
import { type ComponentType, useSyncExternalStore } from 'react'
import type { Context } from '../context.ts'
import { optionalService, requiredService } from '../services.ts'

/** A browser half exports this as its `inject`. */
export const pageServices = ['slots', 'locale', 'connection']

interface Slots {
  inject(slot: string, register: () => unknown): unknown
  register(entry: { name: string; id: string; order: number }, component: ComponentType<{ wide: boolean }>): unknown
}

/** Adds an entry above Settings, by `order`, as plugins load in any order. `wide` is false while the sidebar is a rail of icons. */
export function addSidebarEntry(
  ctx: Context,
  place: { id: string; order: number },
  component: ComponentType<{ wide: boolean }>,
): void {
  const slots = requiredService<Slots>(ctx, 'slots')
  const name = 'sidebar.footer.action'
  slots.inject(name, () => slots.register({ name, ...place }, component))
}

interface Locale {
  subscribe(listener: () => void): () => void
  getSnapshot(): { active: string }
}

export function usePageLanguage(ctx: Context): 'zh' | 'en' {
  const locale = requiredService<Locale>(ctx, 'locale')
  const active = useSyncExternalStore(
    (listener) => locale.subscribe(listener),
    () => locale.getSnapshot().active,
  )
  return active.startsWith('zh') ? 'zh' : 'en'
}

/** Later versions moved navigation from `sessions` to `uiWorkspace`. */
export function showConversation(ctx: Context, id: string): void {
  const workspace = optionalService<{ openSession?(id: string): void }>(ctx, 'uiWorkspace')
  if (workspace?.openSession) workspace.openSession(id)
  else requiredService<{ open(id: string): void }>(ctx, 'sessions').open(id)
}

interface Connection {
  rpc: { call<Value>(channel: string, endpoint: string, payload: object): Promise<{ ok: boolean; value: Value }> }
}

/** Gives a function that reads what `answerPage` serves. The page cannot tell which route the host has, so it tries both. */
export function hostReader<Value>(ctx: Context, name: string): () => Promise<Value> {
  const call = async (channel: string, endpoint: string) => {
    const { ok, value } = await requiredService<Connection>(ctx, 'connection').rpc.call<Value>(channel, endpoint, {})
    if (!ok) throw new Error(`${name} did not answer`)
    return value
  }
  let [route, otherRoute] = [() => call(`/${name}`, 'read'), () => call('/api', `${name}/read`)]
  return async () => {
    try {
      return await route()
    } catch {
      ;[route, otherRoute] = [otherRoute, route]
      return route()
    }
  }
}
