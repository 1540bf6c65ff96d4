// The standalone app's server code, answering on DSH's web server.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import type { Context } from '../../plugins/host/src/context.ts'
import { trustedHostNames } from '../../plugins/host/src/web-server.ts'
import { ownerToken } from '../server/access.ts'
import { createApp } from '../server/app.ts'
import type { Viva } from '../viva.ts'
import { basePath } from './address.ts'

export async function mountedApp(ctx: Context, viva: Viva) {
  const token = await ownerToken(viva)
  const app = createApp(viva, { token, basePath, allowedHosts: trustedHostNames(ctx) })
  const listenerFor = (fetch: typeof app.fetch) => getRequestListener(fetch, { overrideGlobalObjects: false })
  const asAnyone = listenerFor(app.fetch)
  // DSH's own login proves the owner. Its desktop app passes no cookie of ours on.
  const asOwner = listenerFor((request, bindings) => {
    request.headers.set('authorization', `Bearer ${token}`)
    return app.fetch(request, bindings)
  })
  return {
    token,
    async handle(request: IncomingMessage, response: ServerResponse, isLoggedIn: boolean): Promise<void> {
      // The page's addresses are relative, so it needs the closing slash.
      const [path, query = ''] = (request.url ?? '').split(/(?=\?)/)
      if (path === basePath) response.writeHead(308, { location: `${basePath}/${query}` }).end()
      else await (isLoggedIn ? asOwner : asAnyone)(request, response)
    },
  }
}
