// `npm run dev`: the API restarts when its source changes, and Vite serves and reloads the page in front of it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { createServer, type ProxyOptions } from 'vite'
import { packagePath } from '../src/package-root.ts'
import { freePort } from '../tests/support/free-port.ts'

// The API must come back on the same port after each restart, so it cannot be left to choose one.
const port = await freePort()
const apiOrigin = `http://127.0.0.1:${port}`
const toApi: ProxyOptions = {
  target: apiOrigin,
  // The API checks Origin against Host, so both must reach it as the browser sent them.
  changeOrigin: false,
  // An event stream that a restart cuts must end for the page too, or it would never reconnect.
  configure: (proxy) =>
    proxy.on('proxyRes', (reply, _request, response) => reply.on('error', () => response.destroy())),
}
const vite = await createServer({
  root: packagePath('web'),
  server: { host: '127.0.0.1', proxy: { '/api/': toApi, '^/\\?token=': toApi } },
})
await vite.listen()
const pageUrl = vite.resolvedUrls?.local[0] ?? ''

const serve = [packagePath('src/cli/main.ts'), 'serve', '--no-open', '--port', String(port), ...process.argv.slice(2)]
const api = spawn(process.execPath, ['--watch', '--watch-preserve-output', ...serve], {
  // Unfinished code stays away from the developer's real interviews.
  env: { VIVA_HOME: packagePath('.cache/dev-home'), ...process.env },
  stdio: ['ignore', 'pipe', 'inherit'],
})
createInterface({ input: api.stdout }).on('line', (line) => console.log(line.replace(/http:\/\/[^/]+\//, pageUrl)))

for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => api.kill(signal))
await once(api, 'exit')
await vite.close()
