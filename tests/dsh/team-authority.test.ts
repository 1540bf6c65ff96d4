import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { call, Cast, direct, together } from '../support/dsh-team.ts'
import { until } from '../support/dsh-web.ts'
import { createDsh } from '../support/dsh.ts'
import { startScriptedModel } from '../support/scripted-model.ts'

const cast = new Cast()
let model, dsh, web, team, user
let approving = false

const presets = {
  'read-only': { sandbox: 'read-only', approval: 'ask' },
  sealed: { sandbox: 'read-only', approval: 'never' },
  'workspace-write': { sandbox: 'workspace-write', approval: 'ask' },
  'danger-full-access': { sandbox: 'danger-full-access', approval: 'never' },
}

beforeAll(async () => {
  model = await startScriptedModel(cast.script)
  dsh = await createDsh(model.url)
  await dsh.add('web', 'plugins/team')
  await dsh.configure([
    { id: 'viva-team', config: { maxCreatedConversations: 100 } },
    { id: 'permission', config: { presets } },
  ])
  web = await dsh.web()
  team = direct(web, cast)
  user = await web.answerQuestions(({ options }) => options[approving ? 0 : 1].label)
})

afterEach(() => {
  approving = false
  user.asked.length = 0
})

afterAll(async () => {
  await dsh?.close()
  await model?.close()
})

const projections = async ({ id }) => (await web.rpc('session.history', { sessionId: id })).projections.values
const presetOf = async (actor) => (await projections(actor)).permissions.currentValue
const titleOf = async (actor) => (await projections(actor)).title
const setPreset = ({ id }, name) =>
  web.rpc('commands/execute', { args: { agentId: id, line: `/permission ${name}`, images: [] } })

const teamTools = (actor) =>
  actor.tools.filter((name) => /conversation|agent_(role|team)|shout|master|chat_info|presets|models|adopt/.test(name))

test('each role sees only its own tools, and a subagent none', async () => {
  const leader = await team.start('tiers')
  expect(teamTools(leader)).toHaveLength(6)
  const member = await team.hire(leader, 'member')
  expect(teamTools(leader)).toHaveLength(13)
  expect(teamTools(member)).toEqual(['ask_master', 'get_agent_team', 'shout'])
  expect(await team.invoke(member, 'archive_conversation', { target: 'tiers' })).toMatch(/^Error: unknown tool/)

  await team.invoke(leader, 'assign_agent_role', { target: 'member', role: 'manager' })
  expect(await team.invoke(member, 'get_agent_team')).toMatchObject({ mode: 'three-tier' })
  expect(teamTools(member)).toContain('get_chat_info')

  const subagent = cast.actor('sub', call('shout', { target: member.id, message: 'Psst' }))
  await team.invoke(leader, 'subagent', { description: 'Try it', prompt: '@sub go' })
  await until(() => subagent.requests.length === 2)
  await team.quiet()
  expect(teamTools(subagent)).toEqual([])
  expect(member.mail).not.toContain('Psst')
})

test('a manager controls neither itself, its leader nor a peer', async () => {
  const leader = await team.start('chief')
  const manager = await team.hire(leader, 'middle', { role: 'manager' })
  await team.hire(leader, 'peer')
  const attempts = [
    call('configure_conversation', { target: 'middle', permission_preset: 'danger-full-access' }),
    call('interrupt_conversation', { target: 'chief' }),
    call('archive_conversation', { target: 'peer' }),
    call('get_chat_info', { target: 'chief' }),
    call('rename_conversation', { target: 'peer', title: 'Mine' }),
    call('assign_agent_role', { target: 'peer', role: 'worker' }),
    call('new_conversation', { task: 'Work', reports_to: 'chief' }),
  ]
  expect(await team.perform(manager, together(attempts))).toEqual(
    attempts.map(() => expect.stringContaining('not below you')),
  )
  expect(await team.invoke(manager, 'assign_agent_role', { target: 'middle', role: 'leader' })).toContain(
    'Only a superior',
  )
  expect(user.asked).toEqual([])
})

test('a title confers no role, and part of a title reaches nobody', async () => {
  const leader = await team.start('titles')
  const worker = await team.hire(leader, 'rapid-fix')
  expect(await team.invoke(leader, 'archive_conversation', { target: 'api' })).toContain('not in your team')
  expect(await team.invoke(leader, 'assign_agent_role', { target: worker.id, role: 'director' })).toContain(
    'allowFourTier',
  )
  expect(await team.invoke(leader, 'rename_conversation', { target: worker.id, title: '总监｜boss' })).toMatchObject({
    title: '○ worker｜boss',
  })
  await web.rpc('session.rename', { sessionId: worker.id, title: '经理 | by hand' })
  expect(await titleOf(worker)).toBe('○ worker｜by hand')
  expect(await team.invoke(leader, 'get_agent_team')).toMatchObject({ mode: 'flat' })
})

test("titles, reports and questions are in the user's language", async () => {
  const leader = await team.start('zh')
  await web.prompt(leader.id, '请把这项工作分下去')
  const manager = await team.hire(leader, 'deputy-zh', { role: 'manager' })
  expect([await titleOf(leader), await titleOf(manager)]).toEqual(['★ 队长｜zh', '▲ 经理｜deputy-zh'])
  await leader.reads('已完成。ok')
  await team.start('elsewhere')
  await team.invoke(leader, 'get_chat_info', { target: 'elsewhere' })
  expect(user.asked).toMatchObject([
    { question: expect.stringMatching(/^允许/), options: [{ label: '同意' }, { label: '拒绝' }] },
  ])
})

test("the user's own conversation is reached only with approval", async () => {
  const leader = await team.start('recruiter')
  const diary = await team.start('diary')
  const { conversations } = await team.invoke(leader, 'list_conversations')
  expect(conversations.slice(0, 2)).toMatchObject([{ current: true }, { session_id: diary.id, title: 'diary' }])
  const attempts = together([
    call('get_chat_info', { target: 'diary' }),
    call('shout', { target: 'diary', message: 'Hello' }),
    call('assign_agent_role', { target: 'diary', role: 'worker' }),
  ])
  expect(await team.perform(leader, attempts)).toEqual(Array(3).fill(expect.stringContaining('was declined')))
  expect([diary.requests.length, await titleOf(diary), await titleOf(leader)]).toEqual([1, 'diary', 'recruiter'])

  approving = true
  expect((await team.perform(leader, attempts)).join()).not.toContain('Error')
  await diary.reads('Hello')
  expect(await titleOf(diary)).toBe('○ worker｜diary')
  await team.quiet()
  expect(await team.invoke(leader, 'assign_agent_role', { target: 'diary', role: 'conversation' })).toMatchObject({
    title: 'diary',
  })
})

test("a new conversation inherits its creator's permission, and gets no more", async () => {
  const leader = await team.start('careful')
  await setPreset(leader, 'sealed')
  const worker = await team.hire(leader, 'bound')
  expect(await presetOf(worker)).toBe('sealed')
  await team.invoke(worker, 'bash', { command: 'echo no > forbidden.txt', description: 'Write' })
  expect(existsSync(join(dsh.workspace, 'forbidden.txt'))).toBe(false)

  const raise = { target: 'bound', permission_preset: 'workspace-write' }
  expect(await team.invoke(leader, 'configure_conversation', raise)).toContain('you cannot grant')
  await setPreset(leader, 'workspace-write')
  expect(await team.invoke(leader, 'configure_conversation', raise)).toContain('was declined')
  expect(await presetOf(worker)).toBe('sealed')
  approving = true
  await team.invoke(leader, 'configure_conversation', raise)
  expect(await presetOf(worker)).toBe('workspace-write')
  await team.invoke(leader, 'configure_conversation', { ...raise, permission_preset: 'read-only' })
  expect([await presetOf(worker), user.asked.length]).toEqual(['read-only', 2])
})

test("lowering a leader's permission lowers that of everybody below it, and raising it raises nobody's", async () => {
  const leader = await team.start('reined')
  const manager = await team.hire(leader, 'deputy', { role: 'manager' })
  const worker = await team.hire(manager, 'hand')
  await setPreset(leader, 'read-only')
  expect([await presetOf(manager), await presetOf(worker)]).toEqual(['read-only', 'read-only'])
  await setPreset(leader, 'workspace-write')
  expect([await presetOf(manager), await presetOf(worker)]).toEqual(['read-only', 'read-only'])
})

test('no folder is created, and one outside the workspace needs approval, also behind a link', async () => {
  const leader = await team.start('folders')
  const missing = join(dsh.folder, 'missing')
  expect(await team.invoke(leader, 'new_conversation', { task: 'Work', workspace_path: missing })).toContain(
    'not a folder',
  )
  expect(existsSync(missing)).toBe(false)
  symlinkSync(dsh.home, join(dsh.workspace, 'link'))
  expect(await team.invoke(leader, 'new_conversation', { task: 'Work', workspace_path: 'link' })).toContain(
    'was declined',
  )
  expect(user.asked[0].question).toContain(dsh.home)
})

test("a worker's model can change, all or nothing, and the user's default stays", async () => {
  const settings = () => readFileSync(join(dsh.home, 'settings.yaml'), 'utf8')
  const before = settings()
  const leader = await team.start('models')
  const manager = await team.hire(leader, 'thinker', { role: 'manager' })
  const { groups } = await team.invoke(leader, 'list_models')
  expect(groups).toMatchObject([{ provider: 'scripted', models: [{ id: 'scripted' }, { efforts: ['low', 'high'] }] }])
  expect(await team.invoke(leader, 'list_permission_presets')).toMatchObject({ default_preset: 'workspace-write' })

  const change = { target: 'thinker', permission_preset: 'read-only', model: 'unknown' }
  expect(await team.invoke(leader, 'configure_conversation', change)).toContain('has no model')
  expect(await presetOf(manager)).toBe('workspace-write')
  await team.invoke(leader, 'configure_conversation', {
    target: 'thinker',
    model: 'scripted-large',
    reasoning_effort: 'high',
  })
  const worker = await team.hire(manager, 'heir')
  expect([manager, worker].map(({ requests }) => requests.at(-1))).toMatchObject(
    Array(2).fill({ model: 'scripted-large', reasoning_effort: 'high' }),
  )
  expect(settings()).toBe(before)

  await web.rpc('session.selectModel', { sessionId: leader.id, provider: 'scripted', model: 'scripted-large' })
  expect(settings()).not.toBe(before)
})

test('a successor in another workspace takes over the team, with approval', async () => {
  const leader = await team.start('moving')
  const worker = await team.hire(leader, 'stayer')
  const folder = join(dsh.folder, 'other')
  mkdirSync(folder)
  const successor = cast.actor('successor')
  const args = { handover: '@successor carry on', workspace_path: folder }
  approving = true
  const result = await team.invoke(leader, 'adopt_workspace', args)
  expect(result).toMatchObject({ title: '★ leader｜moving', role: 'leader', workspace: 'other' })
  await successor.reads('Hand-over from')
  expect(await team.invoke(worker, 'ask_master', { question: 'Who now?' })).toMatchObject({
    master_id: result.session_id,
  })
  await successor.reads('Who now?')
  expect(await titleOf(leader)).toBe('moving')
  expect(leader.tools).not.toContain('get_agent_team')
})
