// Later versions of DSH are not installed for the tests, so their services are stood in for, in the shapes
// that their source gives. This checks Viva's side only; tests/dsh runs the real host.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { temporaryFolder } from '../../tests/support/app.ts'
import { apply } from './index.ts'

const server = createServer()
const disposers = []
const providers = { local: { baseURL: 'http://localhost:11434/v1' } }
let url

const services = {
  tools: { register: () => () => {} },
  webServer: {
    register({ handler }) {
      server.on('request', handler)
      return () => server.close()
    },
  },
  connection: {
    admit: ({ headers }) => (headers.cookie ? { peer: { principal: { kind: headers.cookie } } } : { rejection: 401 }),
    requestRejection: ({ headers }) => (headers.cookie ? undefined : 401),
    fetch: { register: () => {} },
  },
  agentDefaultModel: { currentSelection: () => ({ provider: 'local', model: 'qwen' }) },
  llm: {
    listConfigurableProviders: () => [{ provider: 'local', settingsNs: 'llm', settingsPath: ['providers', 'local'] }],
  },
  settings: { describe: () => [{ ns: 'llm', value: { providers } }] },
}

const send = (cookie, method = 'GET', path = '', body?) =>
  fetch(`${url}/viva/api/settings${path}`, {
    method,
    headers: { ...(cookie && { cookie }), 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })

beforeAll(async () => {
  vi.stubEnv('VIVA_HOME', temporaryFolder())
  const ctx = {
    get: (name) => services[name],
    inject: (_names, start) => start(ctx),
    effect: (start) => disposers.push(start()),
  }
  apply(ctx)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url = `http://127.0.0.1:${server.address().port}`
})

afterAll(() => Promise.all(disposers.map((dispose) => dispose())))

test("the host's login opens the app to its owner, and to nobody else", async () => {
  expect((await send(undefined)).status).toBe(401)
  expect((await send('guest')).status).toBe(403)
  expect((await send('owner', 'PUT', '/host/roles', {})).status).toBe(200)
})

test("a provider's address is read from settings that the host only describes", async () => {
  expect(await (await send('owner')).json()).toMatchObject({ examiner: 'qwen (localhost:11434)', needsConsent: [] })
  providers.local = {}
  expect(await (await send('owner')).json()).toMatchObject({ needsConsent: ['local'] })
})
