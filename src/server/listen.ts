import { once } from 'node:events'
import { createServer } from 'node:http'
import { isIPv6, type AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { Problem } from '../problem.ts'
import type { Viva } from '../viva.ts'
import { ownerLink, ownerToken } from './access.ts'
import { createApp } from './app.ts'
import { drainer } from './drain.ts'

export interface ListenOptions {
  port: number
  host: string
  allowedHosts?: string[]
  publicUrl?: URL
}

/** Longer than a proxy keeps an idle connection, so that none is closed just as the proxy reuses it. */
const KEEP_ALIVE_MILLISECONDS = 125_000

function cannotListen({ host, port }: ListenOptions, { code }: NodeJS.ErrnoException): Problem {
  if (code === 'EADDRINUSE') {
    return new Problem('port-in-use', {
      en: `Port ${port} is in use, perhaps by another Viva. Stop that program, or choose another port with --port.`,
      zh: `端口 ${port} 已被占用，可能已有一个 Viva 在运行。请关闭该程序，或用 --port 换一个端口。`,
    })
  }
  return new Problem('cannot-listen', {
    en: `Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`,
    zh: `无法监听 ${host} 的 ${port} 端口（${code}）。请检查 --host 和 --port。`,
  })
}

export async function listen(viva: Viva, options: ListenOptions) {
  const token = await ownerToken(viva)
  const { publicUrl } = options
  const allowedHosts = [options.host, ...(options.allowedHosts ?? [])]
  const app = createApp(viva, { token, allowedHosts, publicUrl })
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MILLISECONDS },
    (request, response) => void handle(request, response),
  )
  const close = drainer(server)
  await once(server.listen(options.port, options.host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw cannotListen(options, error)
  })

  const host = ['0.0.0.0', '::'].includes(options.host) ? 'localhost' : options.host
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`
  return { url, token, link: ownerLink(publicUrl ?? new URL(url), token), close }
}
