// What one link, a candidate's or a rater's, may ask of a server. Each server process keeps its own counts.
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Problem } from '../problem.ts'

const KILOBYTE = 1024

export const linkLimits = {
  /** A page that has lost its stream makes two requests a second. */
  reads: { points: 300, duration: 60 },
  writes: { points: 60, duration: 60 },
  uploads: { points: 10, duration: 3600 },
  openStreams: 8,
  /** Room for the longest answer or review, even if JSON escapes every character. */
  bodyBytes: 256 * KILOBYTE,
  resumeBytes: 1024 * KILOBYTE,
  uploadBytes: 10 * KILOBYTE * KILOBYTE,
}

/** Longer than any real link, so that a made-up one cannot take more memory than that. */
const KEY_LENGTH = 64

function tooFast(c: Context, seconds: number): Problem {
  c.header('retry-after', String(seconds))
  const text = {
    en: `This link is being used too quickly. Wait ${seconds} seconds, then try again. What you sent before is saved.`,
    zh: `这个链接的请求过于频繁。请等待 ${seconds} 秒后重试，此前发送的内容都已保存。`,
  }
  return new Problem('too-many-requests', text, 'too-many')
}

/** Counts the requests of each value of the route's `parameter`. Routes that share one of these share its counts. */
export function rateLimit(parameter: string, rate: { points: number; duration: number }): MiddlewareHandler {
  const limiter = new RateLimiterMemory(rate)
  return async (c, next) => {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(c.req.param(parameter)?.slice(0, KEY_LENGTH) ?? '')
    if (consumedPoints > rate.points) throw tooFast(c, Math.max(1, Math.ceil(msBeforeNext / 1000)))
    await next()
  }
}

export function sizeLimit(maxSize: number): MiddlewareHandler {
  const size = maxSize > KILOBYTE ** 2 ? `${maxSize / KILOBYTE ** 2} MB` : `${maxSize / KILOBYTE} kB`
  const text = {
    en: `This is over the ${size} that a link may send at once. Shorten the text, or send a smaller file.`,
    zh: `内容超过了链接单次可发送的 ${size}。请删减文字，或换一个更小的文件。`,
  }
  return limitBody(maxSize, () => new Problem('too-long', text, 'too-large'))
}

export function limitBody(maxSize: number, refusal: () => Problem): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError(c) {
      // The rest of a body that was partly read is never drained, so the connection cannot be used again.
      c.header('connection', 'close')
      throw refusal()
    },
  })
  return (c, next) => {
    // `bodyLimit` would open the body first. Left untouched, it is drained, and the client gets to read the refusal.
    if (Number(c.req.header('content-length')) > maxSize) throw refusal()
    // `bodyLimit` copies a request that states no length, such as a DELETE, and only a native one can be copied.
    const { url, method, headers, body, signal } = c.req.raw
    c.req.raw = new Request(url, { method, headers, body, signal, duplex: 'half' })
    return limit(c, next)
  }
}

/** Gives a way to take one of a link's places for an event stream, which in turn gives a way to leave it. */
export function streamLimit(): (c: Context, link: string) => () => void {
  const open = new Map<string, number>()
  const count = (link: string, change: number): void => {
    const total = (open.get(link) ?? 0) + change
    if (total > 0) open.set(link, total)
    else open.delete(link)
  }
  return (c, link) => {
    if ((open.get(link) ?? 0) >= linkLimits.openStreams) throw tooFast(c, 5)
    count(link, 1)
    return () => count(link, -1)
  }
}
