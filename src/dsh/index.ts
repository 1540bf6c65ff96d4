// The DSH plugin. Only this file and the tools' schemas load with the host; the rest waits for its first use.
import type { Context } from '../../plugins/host/src/context.ts'
import { answerPage } from '../../plugins/host/src/page-channel.ts'
import { mountRoutes } from '../../plugins/host/src/web-server.ts'
import { Problem } from '../problem.ts'
import type { Viva } from '../viva.ts'
import { basePath, signInChannel, type SignIn } from './address.ts'
import { registerTools } from './tools.ts'

export const name = 'dsh-viva'
export const inject = ['tools']

/** Makes a value on first use. A failure is not kept, so the next use tries again. */
function lazily<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined
  return () =>
    (made ??= make().catch((error: unknown) => {
      made = undefined
      throw error
    }))
}

export function apply(ctx: Context): void {
  let opened: Promise<Viva> | undefined
  const viva = lazily(() => (opened = import('./engine.ts').then(({ openEngine }) => openEngine(ctx))))
  const chat = lazily(async () => new (await import('./chat.ts')).Chat(ctx, await viva()))
  const app = lazily(async () => (await import('./mounted-app.ts')).mountedApp(ctx, await viva()))

  ctx.effect(() => async () => (await opened?.catch(() => undefined))?.close())
  registerTools(ctx, chat)
  mountRoutes(ctx, name, basePath, async (...request) => (await app()).handle(...request))
  answerPage(ctx, signInChannel, async (): Promise<SignIn> => {
    try {
      return { token: (await app()).token }
    } catch (error) {
      return { problem: (error instanceof Problem ? error : Problem.unexpected(error)).text }
    }
  })
}
