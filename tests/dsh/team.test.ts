import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { call, Cast, direct, held, mailIn, together } from '../support/dsh-team.ts'
import { toolResults, until } from '../support/dsh-web.ts'
import { createDsh } from '../support/dsh.ts'
import { startScriptedModel } from '../support/scripted-model.ts'

const cast = new Cast()
let model, dsh, web, team

beforeAll(async () => {
  model = await startScriptedModel(cast.script)
  dsh = await createDsh(model.url)
  await dsh.add('web', 'plugins/team')
  await dsh.configure([{ id: 'viva-team', config: { maxCreatedConversations: 100, rateLimitPerMinute: 40 } }])
  web = await dsh.web()
  team = direct(web, cast)
})

afterAll(async () => {
  await dsh?.close()
  await model?.close()
})

const count = (text, part) => text.split(part).length - 1

test('a leader with three workers finishes a job, and makes no model call while it waits', async () => {
  const leader = await team.start('release')
  const names = ['api', 'docs', 'ui']
  const pauses = names.map((name) =>
    held(call('bash', { command: `echo ${name} > ${name}.txt`, description: 'Write' })),
  )
  const workers = names.map((name, index) => cast.actor(name, pauses[index].line, `Wrote ${name}.txt`))
  const hires = names.map((name) => call('new_conversation', { task: `@${name} write your file`, title: name }))
  const results = (await team.perform(leader, together(hires))).map((result) => JSON.parse(result))
  expect(results[0]).toEqual({
    session_id: expect.any(String),
    title: '○ worker｜api',
    role: 'worker',
    workspace: 'workspace',
    message_id: expect.any(String),
  })

  await Promise.all(pauses.map(({ started }) => started))
  const before = leader.requests.length
  for (const [index, name] of names.entries()) {
    expect(leader.requests).toHaveLength(before + index)
    pauses[index].release()
    await leader.reads(`Finished. Wrote ${name}.txt`)
  }
  await team.quiet()
  expect(leader.requests).toHaveLength(before + 3)
  expect(count(leader.mail, 'Report from')).toBe(3)
  expect(names.map((name) => readFileSync(join(dsh.workspace, `${name}.txt`), 'utf8'))).toEqual([
    'api\n',
    'docs\n',
    'ui\n',
  ])
  expect(workers[0].mail).toContain(`Task from ★ leader｜release (${leader.id}, above you):\n@api write your file`)
  expect(JSON.stringify(model.requests)).not.toContain('Team mail is waiting')
  expect((await web.rpc('session.history', { sessionId: leader.id })).projections.values.title).toBe(
    '★ leader｜release',
  )
})

test("a question goes to the asker's own manager, and the outcome travels up once", async () => {
  const leader = await team.start('shop')
  const front = await team.hire(leader, 'front', { role: 'manager' })
  const back = await team.hire(leader, 'back', { role: 'manager' })
  back.lines.push(call('shout', { target: 'schema', message: 'Use SQLite' }))
  const asks = call('ask_master', { question: 'Which database?' })
  const worker = cast.actor('schema', asks)
  worker.otherwise = (request) => (mailIn(request).join().includes('Use SQLite') ? 'Schema written' : 'Waiting')
  back.otherwise = (request) => (mailIn(request).join().includes('Schema written') ? 'Back end ready' : 'Answered')
  await team.invoke(leader, 'new_conversation', { task: '@schema design it', title: 'schema', reports_to: 'back' })

  await leader.reads('Back end ready')
  await team.quiet()
  expect(back.mail).toMatch(/Question .* from ○ worker｜schema .*\nWhich database\?/)
  expect(count(back.mail, 'Report from')).toBe(1)
  expect(leader.mail + front.mail).not.toContain('Which database?')
  expect(count(leader.mail, 'Back end ready')).toBe(1)
  const { mode, agents } = await team.invoke(leader, 'get_agent_team')
  expect(mode).toBe('three-tier')
  expect(agents.at(-1)).toMatchObject({ role: 'worker', reports_to: back.id, running: false, state: 'finished' })
})

test('thirty messages to a busy worker arrive as one batch at its next step, and a followup after the turn', async () => {
  const leader = await team.start('burst')
  const pause = held(call('get_agent_team'))
  const worker = await team.hire(leader, 'busy', {}, pause.line)
  const notes = Array.from({ length: 30 }, (_, index) => `note ${index}.`)
  const later = call('shout', { target: 'busy', message: 'Afterwards', mode: 'followup' })
  await team.perform(leader, together([later, ...notes.map((message) => call('shout', { target: 'busy', message }))]))
  pause.release()
  await worker.reads('Afterwards')

  const [, batch, followup] = mailIn(worker.requests.at(-1))
  expect(batch.match(/note \d+\./g)).toEqual(notes)
  expect(batch).toContain('a later one may replace an earlier one')
  expect(followup).toContain('Afterwards')
  expect(worker.requests.map((request) => mailIn(request).length)).toEqual([1, 2, 3])
})

test('the leader is told once when a worker fails or the user stops it, and not when it did so itself', async () => {
  const leader = await team.start('watch')
  await team.hire(leader, 'broken', {}, { text: 'Half a sent', cut: true })
  await leader.reads('Failed before it finished')
  const stopped = await team.hire(leader, 'stopped', {}, held().line)
  await web.rpc('session.cancel', { sessionId: stopped.id })
  await leader.reads('Stopped on purpose')
  await team.hire(leader, 'slow', {}, held().line)
  expect(await team.invoke(leader, 'interrupt_conversation', { target: 'slow' })).toMatchObject({
    interrupted: true,
    previous_status: 'running',
  })
  await team.hire(leader, 'spare', {}, held().line)
  expect(await team.invoke(leader, 'archive_conversation', { target: 'spare' })).toMatchObject({ archived: true })
  await team.quiet()

  const { agents } = await team.invoke(leader, 'get_agent_team')
  expect(agents.map(({ state }) => state)).toEqual(['running', 'failed', 'stopped', 'stopped'])
  expect(count(leader.mail, 'Report from')).toBe(2)
})

test('a worker that ends its turn to wait for a command or a subagent reports again with the result', async () => {
  const leader = await team.start('patient')
  const job = { command: 'until [ -f go ]; do sleep 0.1; done', description: 'Wait', run_in_background: true }
  const helper = held('Found it')
  cast.actor('helper', helper.line)
  const starts = together([call('bash', job), call('subagent', { description: 'Look', prompt: '@helper look' })])
  await team.hire(leader, 'waiter', {}, starts, 'Both are started', 'The command has ended', 'The subagent has ended')
  await leader.reads('Finished. Both are started')
  writeFileSync(join(dsh.workspace, 'go'), '')
  await leader.reads('Finished. The command has ended')
  helper.release()
  await leader.reads('Finished. The subagent has ended')
  await team.quiet()
  expect(count(leader.mail, 'Report from')).toBe(3)
})

test('looking at a busy worker does not disturb it', async () => {
  const leader = await team.start('peek')
  const pause = held()
  const worker = await team.hire(
    leader,
    'watched',
    {},
    call('bash', { command: 'echo seen', description: 'Echo' }),
    pause.line,
  )
  await pause.started
  const before = await web.events(worker.id)
  const info = await team.invoke(leader, 'get_chat_info', { target: 'WATCHED', limit: 2 })
  expect(info).toMatchObject({ status: 'running', turn: 1, step: 2, cwd: dsh.workspace })
  expect(info.items).toMatchObject([{ kind: 'tool_call' }, { kind: 'tool_result', text: 'seen\n' }])
  expect(await web.events(worker.id)).toEqual(before)
  pause.release()
  await team.quiet()
})

test('a question answered with a question, over and over, is stopped as a loop', async () => {
  const leader = await team.start('loop')
  const onMail = (reply) => {
    let answered = 0
    return (request) => {
      const isNew = mailIn(request).length > answered
      answered = mailIn(request).length
      return isNew ? reply : 'Sent'
    }
  }
  const worker = await team.hire(leader, 'echo')
  worker.otherwise = onMail(call('ask_master', { question: 'Are you sure?' }))
  leader.otherwise = onMail(call('shout', { target: 'echo', message: 'Yes' }))
  await web.send(leader.id, 'Begin')
  await until(async () => toolResults(await web.events(leader.id)).some((result) => result.includes('like a loop')))
  await team.quiet()
  expect(count(worker.mail, 'Message from') + count(leader.mail, 'Question (')).toBe(6)
})

test('brings no copy of a host package, and has printed no warning', () => {
  expect(dsh.hostPackages()).toEqual([])
  expect(web.output()).not.toContain('dsh-viva-team')
})
