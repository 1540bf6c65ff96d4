// A plugin's own routes on DSH's web server. DSH checks nothing on them, so its login is applied here.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context } from './context.ts'
import { optionalService, requiredService, warn, whenAvailable } from './services.ts'

/** `isLoggedIn` is false on a version with no login, where the handler must check the caller itself. */
export type RouteHandler = (request: IncomingMessage, response: ServerResponse, isLoggedIn: boolean) => Promise<void>

interface WebServer {
  register(route: {
    kind: 'prefix'
    path: string
    handler(request: IncomingMessage, response: ServerResponse): Promise<void>
  }): () => void
}

interface Connection {
  requestRejection?(request: IncomingMessage): number | undefined
  admit?(request: IncomingMessage): { peer?: { principal?: { kind: string } } }
}

/** The status to refuse a request with. The latest versions also admit guests, who are not the owner. */
function refusalOf(connection: Connection, request: IncomingMessage): number | undefined {
  const visitor = connection.admit?.(request).peer?.principal?.kind ?? 'owner'
  return visitor === 'owner' ? connection.requestRejection?.(request) : 403
}

/** Serves `path` and everything under it, in a profile that has a web server. */
export function mountRoutes(ctx: Context, plugin: string, path: string, handle: RouteHandler): void {
  whenAvailable(ctx, ['webServer', 'connection'], (inner) => {
    const connection = requiredService<Connection>(inner, 'connection')
    async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
      const refusal = refusalOf(connection, request)
      if (refusal) response.writeHead(refusal).end('Sign in to DeepSeek Harness first.')
      else await handle(request, response, connection.requestRejection !== undefined)
    }
    try {
      inner.effect(() => requiredService<WebServer>(inner, 'webServer').register({ kind: 'prefix', path, handler }))
    } catch (error) {
      // Another plugin has the path.
      warn(plugin, error)
    }
  })
}

/** The names given with `--trusted-host`, without their ports. 0.2 moved them to `webStartup`. */
export function trustedHostNames(ctx: Context): string[] {
  const trusted = ['webRuntime', 'webStartup'].flatMap(
    (name) => optionalService<{ trustedHosts?: string[] }>(ctx, name)?.trustedHosts ?? [],
  )
  return trusted.flatMap((authority) => URL.parse(`http://${authority}`)?.hostname ?? [])
}
