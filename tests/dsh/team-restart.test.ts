import { mkdirSync, readFileSync, rmdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchChromium } from '../support/chromium.ts'
import { call, Cast, direct, held, together } from '../support/dsh-team.ts'
import { toolResults } from '../support/dsh-web.ts'
import { createDsh } from '../support/dsh.ts'
import { startScriptedModel } from '../support/scripted-model.ts'

// One team lives through all of these tests, in order.
const cast = new Cast()
let model, dsh, web, team, leader, busy, cutOff, resting, stateFile

beforeAll(async () => {
  model = await startScriptedModel(cast.script)
  dsh = await createDsh(model.url)
  stateFile = join(dsh.home, 'viva-team/state.json')
  await dsh.add('web', 'plugins/team')
  await dsh.configure([{ id: 'viva-team', config: { maxCreatedConversations: 4 } }])
  web = await dsh.web()
  team = direct(web, cast)
  leader = await team.start('Launch')
})

afterAll(async () => {
  await dsh?.close()
  await model?.close()
})

const shouts = (...messages) => together(messages.map((message) => call('shout', { target: 'busy', message })))
const notesRead = () => busy.mail.match(/note \d/g)

test('the panel shows the tree, each state and the messages as text, and opens a conversation', async () => {
  const browser = await launchChromium()
  try {
    const page = await browser.newPage({ locale: 'en-US' })
    const errors = []
    page.on('pageerror', (error) => errors.push(error))
    await page.goto(web.url)
    await page.getByRole('button', { name: 'Continue' }).click()
    await page.getByRole('button', { name: 'Teams' }).click()
    const panel = page.getByRole('dialog', { name: 'Teams' })
    await panel.getByText('No team yet').waitFor()

    resting = await team.hire(leader, 'resting', { role: 'manager' })
    busy = await team.hire(leader, 'busy', {}, held().line)
    cutOff = await team.hire(leader, 'cut-off', {}, held().line)
    await team.perform(leader, shouts('note 1 <b>now</b>', 'note 2', 'note 3'))

    const members = panel.getByRole('region', { name: 'Members' })
    await members.getByText('3 unread').waitFor()
    expect(await members.locator('li li .activity').allTextContents()).toEqual(['Finished', 'Working', 'Working'])
    await panel.getByText('note 1 <b>now</b>').waitFor()
    await members.getByRole('button', { name: /resting/ }).click()
    await expect.poll(() => page.title(), { timeout: 30_000 }).toContain('▲ manager｜resting')
    expect(await panel.count()).toBe(0)
    expect(errors).toEqual([])
  } finally {
    await browser.close()
  }
})

test("the panel's data is refused to another site", async () => {
  const read = (origin) =>
    fetch(`${web.url}/viva-team/read`, {
      method: 'POST',
      headers: { origin, 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: '1', method: 'read', payload: {} }),
    })
  expect([(await read(web.url)).status, (await read('http://other.example')).status]).toEqual([200, 403])
  expect(statSync(stateFile).mode & 0o777).toBe(0o600)
})

test('after kill -9, pending messages arrive once and in order, and cut-off work is reported', async () => {
  await team.invoke(leader, 'configure_conversation', { target: 'busy', model: 'scripted-large' })
  const again = held()
  busy.lines.push(again.line)
  await web.kill()
  await web.restart()

  await again.started
  expect(notesRead()).toEqual(['note 1', 'note 2', 'note 3'])
  expect(busy.requests.at(-1).model).toBe('scripted-large')
  expect(busy.tools).toEqual(expect.arrayContaining(['bash', 'ask_master']))
  await leader.reads(`${cutOff.id}):\nCut off by a restart`)
})

test('a second kill repeats nothing that was read, and a clean restart loses nothing', async () => {
  await team.perform(leader, shouts('note 4'))
  const again = held()
  busy.lines.push(again.line)
  await web.kill()
  await web.restart()
  await again.started

  await team.perform(leader, shouts('note 5', 'note 6'))
  busy.otherwise = 'All six are done'
  await web.restart()
  await leader.reads('All six are done')
  await team.quiet()
  expect(notesRead()).toEqual([1, 2, 3, 4, 5, 6].map((number) => `note ${number}`))
  expect(leader.mail.match(/Cut off|All six/g)).toEqual(['Cut off', 'All six'])
})

test('a cold conversation stays cold when looked at, and is resumed by a message', async () => {
  const info = await team.invoke(leader, 'get_chat_info', { target: 'resting' })
  expect(info).toMatchObject({ status: 'inactive', cwd: dsh.workspace })
  expect(info.items.map(({ kind }) => kind)).toEqual(['turn_start', 'user', 'assistant', 'turn_end'])
  const sent = await team.invoke(leader, 'shout', { target: 'resting', message: 'Wake up' })
  expect(sent).toMatchObject({ delivered: true, status: 'inactive' })
  await resting.reads('Wake up')
  await team.quiet()
})

test('a message that cannot be saved is not reported as delivered, and does not arrive', async () => {
  const pause = held(call('shout', { target: 'resting', message: 'Unsaved' }))
  leader.lines.push(pause.line)
  const turn = web.prompt(leader.id, 'Go')
  await pause.started
  mkdirSync(`${stateFile}.next`)
  pause.release()
  expect(toolResults(await turn)).toEqual([expect.stringMatching(/^Error: /)])
  rmdirSync(`${stateFile}.next`)

  await team.invoke(leader, 'shout', { target: 'resting', message: 'Saved' })
  await resting.reads('Saved')
  expect(resting.mail).not.toContain('Unsaved')
})

test('the cap holds across restarts and simultaneous calls, and archiving frees a place', async () => {
  await team.quiet()
  const hire = call('new_conversation', { task: 'One more' })
  const both = await Promise.all([leader, resting].map((actor) => team.perform(actor, hire)))
  expect(both.flat().filter((result) => result.includes('limit of 4'))).toHaveLength(1)

  await team.quiet()
  await web.rpc('workspace.archiveSession', { sessionId: cutOff.id })
  expect(await team.invoke(leader, 'new_conversation', { task: 'And another' })).toMatchObject({ role: 'worker' })
  await team.quiet()
})

test('a second host on the same home leaves the teams to the first', async () => {
  const second = await dsh.web()
  await second.prints("another DSH is running this home's teams")
  await second.stop()
  expect(await team.invoke(leader, 'get_agent_team')).toMatchObject({ mode: 'three-tier' })
})

test('a damaged state file turns teams off, and is left as it is', async () => {
  await web.stop()
  writeFileSync(stateFile, '{"members": [')
  await web.restart()
  await web.prints('state.json cannot be read, so teams are off')
  expect(await team.invoke(leader, 'get_agent_team')).toMatch(/^Error: unknown tool/)
  expect(readFileSync(stateFile, 'utf8')).toBe('{"members": [')
})

test('after removal the host boots, and every conversation opens and runs bash', async () => {
  await web.stop()
  await dsh.configure([])
  await dsh.remove('web', 'dsh-viva-team')
  await web.restart()
  for (const actor of [leader, busy, resting]) {
    expect(await team.invoke(actor, 'bash', { command: 'echo alive', description: 'Echo' })).toBe('alive\n')
  }
  expect(notesRead()).toHaveLength(6)
})

test('a headless run says that teams are off, and does its task', async () => {
  await dsh.add('headless', 'plugins/team')
  const { stdout, stderr } = await dsh.run(['--profile', 'headless', 'Say ok'])
  expect(stdout.trim()).toBe('ok')
  expect(stderr).toContain('dsh-viva-team: this profile has no sidebar conversations')
})
