import { hash, randomBytes, timingSafeEqual } from 'node:crypto'
import { isIP } from 'node:net'
import type { Context, MiddlewareHandler } from 'hono'
import { getCookie, setCookie } from 'hono/cookie'
import { Problem } from '../problem.ts'
import type { Viva } from '../viva.ts'

const TOKEN_FILE = 'owner-token'
const COOKIE_DAYS = 365

const digest = (text: string): Buffer => hash('sha256', text, 'buffer')

const newToken = (): string => randomBytes(24).toString('hex')

/** The secret that opens the owner's routes, on every server. An ephemeral run has one of its own. */
export async function ownerToken({ home, storage: { files } }: Viva, { renew = false } = {}): Promise<string> {
  if (home.isEphemeral) return newToken()
  const saved = (): string => files.read(TOKEN_FILE)?.trim() ?? ''
  // Of two servers that start at once, the second keeps the first one's.
  if (renew || !saved()) await files.update(TOKEN_FILE, (text) => (!renew && text?.trim()) || newToken())
  return saved()
}

export const ownerLink = (address: URL, token: string): string => `${address.origin}/?token=${token}`

const foreign = (): Problem =>
  new Problem(
    'foreign-request',
    {
      en: 'This request came through a name or from a site that Viva was not told about. Use the printed link, or start Viva with --allow-host NAME or, behind a proxy, --public-url ADDRESS.',
      zh: '该请求使用了 Viva 不认识的主机名或来自其他站点。请使用启动时打印的链接，或在启动时加上 --allow-host 主机名；使用反向代理时请加上 --public-url 地址。',
    },
    'forbidden',
  )

/** A hostile page can point its own name at this machine, but it cannot make that name `localhost` or an address. */
export function sameSiteOnly(allowedHosts: readonly string[], publicUrl?: URL): MiddlewareHandler {
  const names = ['localhost', publicUrl?.hostname, ...allowedHosts.map((name) => name.toLowerCase())]
  return async (c, next) => {
    const { host, hostname } = new URL(c.req.url)
    const origin = c.req.header('origin')
    const isKnownHost = names.includes(hostname) || isIP(hostname.replace(/^\[|\]$/g, '')) !== 0
    // A proxy may put the address that it forwards to in Host. The page's origin is the public one all the same.
    const isOwnPage = origin === undefined || origin === publicUrl?.origin || URL.parse(origin)?.host === host
    if (!isKnownHost || !isOwnPage) throw foreign()
    await next()
  }
}

export class OwnerAccess {
  readonly #digest: Buffer
  /** Cookies do not keep ports apart, so each token's cookie has a name of its own. */
  readonly #cookie: string
  readonly #isSecure: boolean

  constructor(token: string, isSecure: boolean) {
    this.#isSecure = isSecure
    this.#digest = digest(token)
    this.#cookie = `viva-${this.#digest.toString('hex').slice(0, 8)}`
  }

  /** Trades the printed link for a cookie, and takes the token out of the address. */
  readonly signIn: MiddlewareHandler = async (c, next) => {
    const url = new URL(c.req.url)
    const token = url.searchParams.get('token')
    if (token === null) return next()
    if (this.#isOwners(token)) {
      setCookie(c, this.#cookie, token, {
        path: url.pathname,
        httpOnly: true,
        secure: this.#isSecure,
        sameSite: 'Strict',
        maxAge: COOKIE_DAYS * 86_400,
      })
    }
    url.searchParams.delete('token')
    return c.redirect(url.pathname + url.search, 303)
  }

  readonly require: MiddlewareHandler = async (c, next) => {
    if (!this.isOwner(c)) {
      const text = {
        en: 'Open the link that `viva serve` or `npm start` printed; `viva link` prints it again. A script sends the token in that link as a bearer token.',
        zh: '请打开 `viva serve` 或 `npm start` 打印的链接，也可以用 `viva link` 再次查看。脚本请把链接中的 token 作为 Bearer 令牌发送。',
      }
      throw new Problem('sign-in', text, 'unauthorized')
    }
    await next()
  }

  isOwner(c: Context): boolean {
    const bearer = /^Bearer (.+)$/i.exec(c.req.header('authorization') ?? '')?.[1]
    return this.#isOwners(bearer ?? getCookie(c, this.#cookie) ?? '')
  }

  #isOwners(token: string): boolean {
    return timingSafeEqual(digest(token), this.#digest)
  }
}
