import { Problem } from '../problem.ts'

/** A base URL as people paste it: without a scheme, without `/v1`, or with the route on the end. */
export function baseUrl(typed: string): URL {
  const url = URL.parse(typed.includes('://') ? typed : `http://${typed}`)
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Problem('bad-model-url', {
      en: "The model's address is not an HTTP URL without a password. It should look like http://localhost:11434/v1.",
      zh: '模型地址应是不含密码的 HTTP 地址，形如 http://localhost:11434/v1。',
    })
  }
  url.pathname = url.pathname.replace(/\/+$/, '').replace(/\/(?:chat\/completions|models)$/, '') || '/v1'
  return url
}

const isLoopback = (hostname: string): boolean => /^(?:localhost|127(?:\.\d{1,3}){3}|\[?::1\]?)$/.test(hostname)

/** Where a request ends up. A local Ollama passes its `cloud` models' requests on to ollama.com. */
export function destinationOf(url: URL, model = ''): { endpoint: string; isLocal: boolean } {
  if (!isLoopback(url.hostname)) return { endpoint: url.host, isLocal: false }
  return /:(?:.+-)?cloud$/i.test(model)
    ? { endpoint: 'ollama.com', isLocal: false }
    : { endpoint: url.host, isLocal: true }
}
