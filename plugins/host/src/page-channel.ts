// Answers a plugin's browser half, behind the host's own Host, Origin and login checks. `client/page.ts` asks.
import type { Context } from './context.ts'
import { requiredService, whenAvailable } from './services.ts'

interface Connection {
  rpc: { handle(channel: string, handler: () => Promise<object>, options: { authority: 'trusted-host' }): unknown }
  fetch?: { register(route: object): unknown }
}

/** `name` is one path segment, and the same in both halves. */
export function answerPage(ctx: Context, name: string, read: () => unknown): void {
  const result = async () => ({ ok: true, value: await read() })
  whenAvailable(ctx, ['connection', 'webServer'], (inner) => {
    const connection = requiredService<Connection>(inner, 'connection')
    if (!connection.fetch) {
      connection.rpc.handle(`/${name}`, result, { authority: 'trusted-host' })
      return
    }
    // Some of the versions that have routes under /api fail to register a channel.
    connection.fetch.register({
      path: `/api/${name}/read`,
      methods: ['POST'],
      requestBody: 'buffered',
      async fetch(request: Request) {
        const { rpcId } = (await request.json()) as { rpcId: unknown }
        return Response.json({ type: 'server-response', rpcId, result: await result() })
      },
    })
  })
}
