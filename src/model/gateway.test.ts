import { once } from 'node:events'
import { statSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { temporaryFolder } from '../../tests/support/app.ts'
import { promptOf, startScriptedModel } from '../../tests/support/scripted-model.ts'
import { Home } from '../store/home.ts'
import { Preempted } from './call-queue.ts'
import { destinationOf } from './endpoint.ts'
import { ModelSetup } from './model-setup.ts'
import { Settings } from './settings.ts'

const schema = { type: 'object' }
const setupWith = (env = {}) => new ModelSetup(new Settings(new Home(temporaryFolder(), false), env))

async function connect(script, settings = {}, env = {}) {
  const server = await startScriptedModel(script)
  onTestFinished(() => server.close())
  const setup = setupWith(env)
  const url = settings.remote ? server.url.replace('127.0.0.1', '0.0.0.0') : server.url
  void setup.choose({ preset: 'custom', url, model: 'scripted', roleModels: {}, ...settings })
  const calls = []
  const ask = async (prompt = {}, urgency = 'waiting') =>
    setup.gateway.ask(
      setup.gateway.modelFor('scorer'),
      { role: 'scorer', version: 'v', system: 'Judge.', user: 'This.', temperature: 0, ...prompt },
      { signal: new AbortController().signal, urgency: () => urgency, record: async (call) => void calls.push(call) },
    )
  return { server, setup, ask, calls, url }
}
const inTurn =
  (...replies) =>
  () =>
    replies.length > 1 ? replies.shift() : replies[0]

test.each([
  ['model-empty', { text: '' }],
  ['model-out-of-tokens', { text: '', finish: 'length' }],
  ['model-only-reasoning', { delta: { reasoning: 'Let me think. Q: Why?', content: null } }],
  ['model-only-reasoning', { text: '<think>Q: Why?' }],
  ['model-cut-off', { text: 'Half a rep', cut: true }],
  ['model-cut-off', { text: 'Half', finish: 'insufficient_system_resource' }],
  ['model-key', { status: 401 }],
  ['model-refused', { status: 404 }],
  ['model-refused', { status: 400, error: 'the request exceeds the available context size' }],
  ['model-busy', { status: 429, headers: { 'retry-after': '0' } }],
  ['model-busy', { status: 429, headers: { 'retry-after': '3600' } }],
])('each failure has its own diagnosis, naming the endpoint: %s', async (code, reply) => {
  const { ask, url, calls } = await connect(() => reply)
  await expect(ask()).rejects.toMatchObject({ code, message: expect.stringContaining(new URL(url).host) })
  expect(calls.at(-1).outcome).toBe(code)
})

test('a server that is down is named', async () => {
  const { ask, server, url } = await connect(() => 'OK')
  await server.close()
  await expect(ask()).rejects.toThrow(`Cannot reach the model server at ${new URL(url).host} (connect ECONNREFUSED`)
})

test('a silent server times out, and its request is closed', async () => {
  const hungUp = Promise.withResolvers()
  const { ask } = await connect(
    (_request, closed) =>
      once(closed, 'abort')
        .then(hungUp.resolve)
        .then(() => ''),
    { timeoutSeconds: 1 },
  )
  await expect(ask()).rejects.toMatchObject({ code: 'model-timeout' })
  await hungUp.promise
})

test.each([{ text: '' }, { text: 'Ha', cut: true }, { status: 429, headers: { 'retry-after': '0' } }])(
  'one passing failure is retried: %j',
  async (reply) => {
    const { ask } = await connect(inTurn(reply, 'Fine'))
    expect(await ask()).toBe('Fine')
  },
)

test.each(['reasoning_content', 'reasoning'])(
  'schema-bound JSON that lands in %s is recovered, but not a draft',
  async (field) => {
    const { ask } = await connect(inTurn({ delta: { [field]: '{"a":1}' } }, { delta: { [field]: 'Maybe {"a":1}' } }))
    expect(await ask({ schema })).toBe('{"a":1}')
    await expect(ask({ schema })).rejects.toMatchObject({ code: 'model-only-reasoning' })
  },
)

test('a server that refuses response_format is asked without it from then on', async () => {
  const { ask, server } = await connect((request) => (request.response_format ? { status: 400 } : '{}'))
  expect(await ask({ schema })).toBe('{}')
  expect(server.requests[0].response_format).toMatchObject({ type: 'json_schema', json_schema: { schema } })
  const before = server.requests.length
  await ask({ schema })
  expect(server.requests).toHaveLength(before + 1)
})

test('DeepSeek gets JSON mode, with thinking off', async () => {
  const { ask, server } = await connect(() => '{}', { preset: 'deepseek' })
  await ask({ schema })
  expect(server.requests[0]).toMatchObject({ response_format: { type: 'json_object' }, thinking: { type: 'disabled' } })
})

test('a reply to a prompt that the server silently cut is not used', async () => {
  const usage = (tokens) => ({ text: 'Fine', usage: { prompt_tokens: tokens, completion_tokens: 1 } })
  const { ask } = await connect(inTurn(usage(2050), usage(5500)), { contextTokens: 16_384 })
  const user = 'word '.repeat(5300)
  await expect(ask({ user })).rejects.toThrow('read only 2050 of about 79')
  expect(await ask({ user })).toBe('Fine')
})

test('a redirect is not followed', async () => {
  const elsewhere = await connect(() => 'OK')
  const { ask } = await connect(() => ({ status: 307, headers: { location: `${elsewhere.url}/chat/completions` } }))
  await expect(ask()).rejects.toThrow('redirect')
  expect(elsewhere.server.requests).toEqual([])
})

test('on one slot, a call that the user waits for stops the background call and goes first', async () => {
  const { ask, server } = await connect((request, closed) =>
    promptOf(request).includes('slow') ? once(closed, 'abort').then(() => '') : 'Done',
  )
  const slow = ask({ user: 'slow' }, 'background').catch((error) => error)
  const queued = ask({ user: 'queued' }, 'background')
  await vi.waitFor(() => expect(server.requests).toHaveLength(1), 20_000)
  await Promise.all([ask({ user: 'urgent' }), queued])
  expect(await slow).toBeInstanceOf(Preempted)
  expect(server.requests.map(({ messages }) => messages[1].content)).toEqual(['slow', 'urgent', 'queued'])
})

test('a remote endpoint gets nothing before consent, and no contact details after', async () => {
  const { ask, setup, server, url } = await connect(() => 'OK', { remote: true })
  const { host } = new URL(url)
  await expect(ask()).rejects.toMatchObject({ code: 'consent-needed', endpoint: host })
  await expect(setup.listModels({ preset: 'custom', url })).rejects.toMatchObject({ code: 'consent-needed' })
  expect(server.requests).toEqual([])

  await setup.settings.setAgreed(host, true)
  await ask({ user: 'Write to maya@example.com or call 138-0000-0142.' })
  expect(promptOf(server.requests[0])).toContain('Write to [contact] or call [contact].')
})

test("a local Ollama's cloud model counts as remote", () => {
  const url = new URL('http://localhost:11434/v1')
  expect(destinationOf(url, 'gpt-oss:120b-cloud')).toEqual({ endpoint: 'ollama.com', isLocal: false })
  expect(destinationOf(url, 'qwen3:14b').isLocal).toBe(true)
  expect(destinationOf(new URL('http://127.0.0.1.example.com')).isLocal).toBe(false)
})

test('a saved key is owner-only, never shown, and goes only to its own server', async () => {
  const { ask, setup, server, url } = await connect(() => ({ status: 401, error: 'bad key sk-secret' }), {
    apiKey: 'sk-secret',
  })
  expect((await ask().catch((error) => error)).message).not.toContain('sk-secret')
  expect(server.requests[0].authorization).toBe('Bearer sk-secret')
  expect(JSON.stringify(setup.view())).not.toContain('sk-secret')
  expect(setup.settings.serverOf({ preset: 'custom', url }).apiKey).toBe('sk-secret')
  expect(setup.settings.serverOf({ preset: 'custom', url: 'http://127.0.0.1:1/v1' }).apiKey).toBeUndefined()

  const home = new Home(temporaryFolder(), false)
  void new Settings(home, {}).setAgreed('example.com', true)
  expect(statSync(home.pathOf('settings.json')).mode & 0o777).toBe(0o600)
})

test('the environment selects and agrees only when it says so', () => {
  expect(setupWith({ DEEPSEEK_API_KEY: 'k' }).view().examiner).toBeNull()
  expect(setupWith({ LLM_PROVIDER: 'deepseek', DEEPSEEK_API_KEY: 'k' }).view()).toMatchObject({
    examiner: 'deepseek-flash (api.deepseek.com)',
    needsConsent: [],
  })
  const remote = { VIVA_MODEL_URL: 'https://models.example.com:8443', VIVA_MODEL: 'm' }
  expect(setupWith({ ...remote, VIVA_ALLOW_REMOTE: 'other.example.com' }).needsConsent).toEqual([
    'models.example.com:8443',
  ])
  expect(setupWith({ ...remote, VIVA_ALLOW_REMOTE: 'models.example.com' }).needsConsent).toEqual([])
  expect(() => setupWith({ VIVA_MODEL: 'm' }).view()).toThrow('VIVA_MODEL_URL')
})
