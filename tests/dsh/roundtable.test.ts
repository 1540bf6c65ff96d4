import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { deliberation, speakerOf } from '../support/deliberation.ts'
import { toolResults, until } from '../support/dsh-web.ts'
import { createDsh } from '../support/dsh.ts'
import { promptOf, startScriptedModel } from '../support/scripted-model.ts'

const topic = 'Drop the old {{ledger}} table on Friday'
const roundtable = (more = {}) => ({ name: 'roundtable', arguments: { topic, ...more } })
const useService = (action, input?) => ({ name: 'use_service', arguments: { action, input } })
const auditor = { id: 'auditor', persona: 'You check {{facts}}.', model: 'scripted-large', tools: ['read', 'grep'] }
const moderator = (request) =>
  promptOf(request).includes('No backup') ? 'Unsafe. [VERDICT:reject]' : '[VERDICT:proceed]'
const readsThenObjects = (request) =>
  request.messages.some(({ role }) => role === 'tool')
    ? `${/No backup.*/.exec(promptOf(request))?.[0]}\n[STANCE:object]`
    : {
        toolCalls: [
          { name: 'read', arguments: { file_path: 'notes.txt' } },
          { name: 'write', arguments: { file_path: 'by-seat.txt', content: 'x' } },
        ],
      }

let model, dsh, web

beforeAll(async () => {
  model = await startScriptedModel(() => 'done')
  dsh = await createDsh(model.url)
  writeFileSync(join(dsh.workspace, 'notes.txt'), 'No backup since March')
  writeFileSync(join(dsh.workspace, 'AGENTS.md'), 'House rules')
  await dsh.add('web', 'plugins/roundtable', 'tests/dsh/fixtures/service-user')
  web = await dsh.web()
})

afterAll(async () => {
  await dsh?.close()
  await model?.close()
})

async function converse(calls, speakers?, options?) {
  model.requests.length = 0
  model.script = deliberation(calls, speakers)
  const events = await web.prompt(await web.createSession(options), 'Go')
  return { events, results: toolResults(events).map((text) => (text.startsWith('Error') ? text : JSON.parse(text))) }
}

const requestsOf = (speaker) => model.requests.filter((request) => speakerOf(request) === speaker)

test("the verdict turns on one seat's objection", async () => {
  const agreed = await converse([roundtable()], { moderator })
  expect(agreed.results[0].verdict).toBe('proceed')
  expect(model.requests.filter(speakerOf)).toHaveLength(20)

  const sceptic = () => '<think>[STANCE:support]</think>No backup exists.\n[STANCE:object]'
  const [{ verdict, report }] = (await converse([roundtable()], { moderator, sceptic })).results
  expect(verdict).toBe('reject')
  expect(report).toContain('**sceptic** (discuss): No backup exists.')
  expect(model.requests.filter(speakerOf)).toHaveLength(4)
})

test("progress shows in the task list beside the model's own items, and is taken out at the end", async () => {
  const own = { content: 'Decide', status: 'in_progress' }
  model.script = deliberation([{ name: 'todo_write', arguments: { todos: [own] } }, roundtable()])
  const events = await web.prompt(await web.createSession(), 'Go')
  const lists = events.filter(({ type }) => type === 'todo/write').map(({ data }) => data.todos)
  expect(lists).toContainEqual(
    expect.arrayContaining([
      own,
      { content: 'Roundtable 1. discuss', status: 'completed' },
      { content: expect.stringMatching(/^Roundtable 2. propose.*sceptic: support/), status: 'in_progress' },
    ]),
  )
  expect(lists.at(-1)).toEqual([own])
})

test("progress is in the language chosen in DSH, or else in the conversation's", async () => {
  const shownFor = async (text) => {
    model.script = deliberation([roundtable()], { moderator: () => '[VERDICT:reject]' })
    const events = await web.prompt(await web.createSession(), text)
    return events.filter(({ type }) => type === 'todo/write').at(-2).data.todos[0].content
  }
  expect(await shownFor('开个圆桌会')).toMatch(/^圆桌 1. 讨论.*质疑者: 赞成.*主持人: 否决$/)
  await web.rpc('settings.update', { ns: 'locale', patch: { preference: 'en' } })
  expect(await shownFor('开个圆桌会')).toMatch(/^Roundtable 1. discuss/)
})

test.each(['standard', 'code'])(
  'a seat with its own model reads but cannot write, under the %s preset',
  async (agentPreset) => {
    const calls = [roundtable({ seats: [auditor] }), useService('liveAgents')]
    const inCode = ({ name, arguments: args }) => ({
      name: 'run_code',
      arguments: { description: 'Call', code: `return await tools.${name}(${JSON.stringify(args)})` },
    })
    const speakers = { moderator, auditor: readsThenObjects }
    const { results } = await converse(agentPreset === 'code' ? calls.map(inCode) : calls, speakers, { agentPreset })
    expect(results[0].report).toContain('**auditor** (discuss): No backup since March')
    expect(results[1]).not.toContain('subagent')
    expect(existsSync(join(dsh.workspace, 'by-seat.txt'))).toBe(false)

    const [first] = requestsOf('auditor')
    expect(first.model).toBe('scripted-large')
    expect(first.tools.map((tool) => tool.function.name).sort()).toEqual(['grep', 'read'])
    expect(first.messages).toHaveLength(2)
    expect(promptOf(first)).toContain('{{facts}}')
  },
)

test('a failed seat and one that never stops calling tools are reported', async () => {
  const seats = ['plain', 'native', 'restless', 'fine'].map((id) => ({
    id,
    persona: 'p',
    tools: id === 'plain' ? [] : ['read'],
  }))
  const refuse = () => ({ status: 400, error: 'out of credit' })
  const restless = () => ({ toolCalls: [{ name: 'read', arguments: { file_path: 'notes.txt' } }] })
  const speakers = { plain: refuse, native: refuse, restless, moderator: () => '[VERDICT:reject]' }
  const [{ report }] = (await converse([roundtable({ seats })], speakers)).results
  expect(report).toMatch(/\*\*plain\*\* \(discuss\): .*out of credit/)
  expect(report).toMatch(/\*\*native\*\* \(discuss\): .*out of credit/)
  expect(report).toMatch(/\*\*restless\*\* \(discuss\): .*without a reply/)
  expect(requestsOf('restless')).toHaveLength(12)
})

test('stopping the turn hangs up on every seat and disposes the agents', async () => {
  const open = new Set()
  const waits = async (request, closed) => {
    open.add(request)
    await once(closed, 'abort')
    open.delete(request)
    return ''
  }
  model.script = deliberation([roundtable({ seats: [auditor, { id: 'plain', persona: 'p' }] })], {
    auditor: waits,
    plain: waits,
  })
  const sessionId = await web.createSession()
  const turn = web.prompt(sessionId, 'Go')
  await until(() => open.size === 2)
  await web.rpc('session.cancel', { sessionId })
  expect(toolResults(await turn)).toEqual(['Error: The turn was stopped.'])
  await until(() => open.size === 0)
  expect((await converse([useService('liveAgents')])).results[0]).not.toContain('subagent')
})

test('refuses too many rounds, and serves another plugin that has no conversation', async () => {
  const { results } = await converse(
    [
      roundtable({ roundsPerPhase: 100 }),
      useService('runRoundtable', { topic, phases: ['review'], moderatorPersona: 'You are brief.' }),
      useService('deriveVerify', 'Is it built?'),
    ],
    { checker: () => '{"kind":"command","command":"test -d dist"}' },
  )
  expect(results[0]).toMatch(/^Error: invalid arguments: roundsPerPhase/)
  expect(results[1]).toMatchObject({ topic, verdict: 'proceed', transcript: { length: 4 } })
  expect(promptOf(requestsOf('moderator')[0])).toContain('You are brief.')
  expect(results[2]).toEqual({ kind: 'command', command: 'test -d dist', expect: 'ok' })
})

test("uses the configured seats and the provider's retry policy in a headless run", async () => {
  await web.stop()
  await dsh.add('headless', 'plugins/roundtable')
  await dsh.configure([{ id: 'viva-roundtable', config: { seats: [auditor] } }])
  const settings = join(dsh.home, 'settings.yaml')
  writeFileSync(settings, readFileSync(settings, 'utf8').replace('maxRetries: 0', 'maxRetries: 1'))
  const refusals = [{ status: 429, error: 'rate limit' }]
  const busyOnce = (request) => refusals.shift() ?? moderator(request)
  model.script = deliberation([roundtable()], { moderator: busyOnce, auditor: readsThenObjects })
  const { verdict, report } = JSON.parse(await dsh.headless('Go'))
  expect(verdict).toBe('reject')
  expect(report).not.toContain('rate limit')
  expect(promptOf(requestsOf('auditor').at(-1))).not.toContain('House rules')
})

test('gives up on seats that do not answer in time', async () => {
  await dsh.configure([{ id: 'viva-roundtable', config: { seats: [auditor], turnTimeoutSeconds: 1 } }])
  model.script = deliberation([roundtable()], { auditor: () => new Promise(() => {}) })
  expect(JSON.parse(await dsh.headless('Go'))).toEqual({
    verdict: 'undecided',
    report: expect.stringContaining('**auditor** (discuss): No reply within 1 s.'),
  })
})
