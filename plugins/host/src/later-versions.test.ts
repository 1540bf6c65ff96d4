// Later versions of DSH are not installed for the tests, so their services are stood in for, in the shapes
// that their source gives. This checks Viva's side only; tests/dsh runs the real host.
import { expect, test, vi } from 'vitest'
import { eventsOf } from './context.ts'
import { schemaOf, schemasFor } from './guard.ts'
import { isBackgroundResult, pluginMessage, steerIfOpen } from './messages.ts'
import { askSeat } from './seats.ts'
import { runShell } from './shell.ts'

const contextOf = (services) => ({ get: (name) => services[name], on() {} })
const session = { header: { version: 4, cwd: '/project' } }
const { signal } = new AbortController()

test('tools are listed by getAll, and a call brings its own definition', () => {
  const ctx = contextOf({ tools: { getAll: () => [{ name: 'run_code' }], get() {} } })
  expect(schemasFor(ctx, undefined)).toEqual([{ name: 'run_code' }])
  expect(schemaOf(ctx, { name: 'bash', definition: { name: 'bash' } })).toEqual({ name: 'bash' })
})

test('a seat speaks without presentAs, and is kept from the tools that it was not given', async () => {
  const events = [
    { type: 'assistant/message', data: { message: { content: [{ type: 'text', text: 'I object.' }] } } },
    { type: 'turn/end', data: { reason: { kind: 'completed' } } },
  ]
  const agent = { session: { ...session, snapshotEvents: () => events }, followup() {}, async whenIdle() {} }
  const guard = vi.fn()
  const ctx = contextOf({
    tools: { get: (name) => ({ name }), restrict() {}, guard },
    systemPrompt: { variable() {}, section() {}, suppressRuntimeContext() {} },
    agents: {
      async create({ setup }) {
        setup(ctx)
        return { agent, dispose() {} }
      },
    },
  })
  const turn = { plugin: 'p', caller: { ctx, session }, tools: ['read'], model: {}, system: 's', prompt: 'p' }
  expect(await askSeat(ctx, { ...turn, signal, timeoutMs: 60_000 })).toBe('I object.')
  const [check] = guard.mock.lastCall
  expect([check({ name: 'read' }), check({ name: 'run_code' })]).toEqual([undefined, 'You may not use run_code.'])
})

test("a command runs through execute, under the session's policy", async () => {
  const execute = async ({ sandboxPolicy }) => ({
    result: async () => ({ exitCode: 3, stdout: { text: sandboxPolicy.mode }, stderr: { text: '' } }),
  })
  const ctx = contextOf({
    shell: { resolve: (spec) => spec, execute },
    sandboxPolicy: { resolve: () => ({ mode: 'read-only' }) },
  })
  expect(await runShell(ctx, { agent: { session }, signal }, {})).toMatchObject({ exitCode: 3, stdout: 'read-only' })
})

test("a plugin's name is the kind of its messages in format 4", () => {
  expect(pluginMessage(session, 'team', 'Hello').source).toEqual({ kind: 'plugin:team' })
  const notices = ['tool-jobs', 'team'].map((plugin) => pluginMessage(session, plugin, 'Done'))
  expect(notices.map(isBackgroundResult)).toEqual([true, false])
})

test('an agent that is closing is no error, but a log that cannot be read is', () => {
  const failing = (code) => ({
    steer() {
      throw Object.assign(new Error(code), { code })
    },
  })
  expect(() => steerIfOpen(failing('AGENT_CLOSED'), {})).not.toThrow()
  expect(() => steerIfOpen(failing('OTHER'), {})).toThrow('OTHER')
  expect(() => eventsOf(session)).toThrow('does not let Viva read')
})
