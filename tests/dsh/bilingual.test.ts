import { afterAll, beforeAll, expect, test } from 'vitest'
import { toolResults } from '../support/dsh-web.ts'
import { createDsh } from '../support/dsh.ts'
import { promptOf, startScriptedModel } from '../support/scripted-model.ts'

const good = '中文:“打个招呼” 英文:“Say hello”'
const refused = expect.stringMatching(/^Error: invalid description: must be bilingual .*中文:“…” 英文:“…”$/)
const bash = (description) => ({ name: 'bash', arguments: { command: 'echo hello', description } })

let model, dsh, web

beforeAll(async () => {
  model = await startScriptedModel(() => 'done')
  dsh = await createDsh(model.url)
  await dsh.add('web', 'plugins/bilingual', 'tests/dsh/fixtures/probe-plugin')
  web = await dsh.web()
})

afterAll(async () => {
  await dsh?.close()
  await model?.close()
})

/** The model makes the calls, one reply for each entry. */
function script(replies) {
  model.script = () => (replies.length > 0 ? { toolCalls: [replies.shift()].flat() } : 'done')
}

async function resultsOf(replies, session?) {
  script(replies)
  return toolResults(await web.prompt(session ?? (await web.createSession()), 'Go'))
}

const lastPrompt = () => promptOf(model.requests.at(-1))

test('refuses a description in one language, then runs the corrected call', async () => {
  expect(await resultsOf([bash('Say hello'), bash(good)])).toEqual([refused, 'hello\n'])
  expect(lastPrompt()).toContain('When you call bash, subagent, subagent_fork, write the `description`')
})

test('stops refusing after three tries in a row, and starts again after a good one', async () => {
  const bad = bash('Say hello')
  const results = await resultsOf([[bad, bad], bad, bad, bad, bad, bash(good), bad])
  expect(results).toEqual([refused, refused, refused, refused, 'hello\n', 'hello\n', 'hello\n', refused])
})

test("leaves alone a description that is content, and another plugin's own calls", async () => {
  const ticket = { name: 'file_ticket', arguments: { description: 'Line one\nLine two' } }
  const results = await resultsOf([ticket, { name: 'run_checks', arguments: {} }])
  expect(results).toEqual(['filed: Line one\nLine two', 'checks ran\n'])
})

test('checks the caption of a program, but never stops the program halfway', async () => {
  const code = "return (await tools.bash({ command: 'echo nested', description: 'Echo' })).stdout.text"
  const program = (description) => ({ name: 'run_code', arguments: { code, description } })
  const results = await resultsOf([program('Run it'), program(good)], await web.createSession({ agentPreset: 'code' }))
  expect(results).toEqual([refused, expect.stringMatching(/^nested/)])
})

test('brings no copy of a host package', () => {
  expect(dsh.hostPackages()).toEqual([])
})

test('follows the configured languages and the shell scope in a headless run', async () => {
  await dsh.add('headless', 'plugins/bilingual')
  const languages = [
    { code: 'ja', label: '日本語' },
    { code: 'en', label: 'English' },
  ]
  await web.stop()
  await dsh.configure([{ id: 'viva-bilingual', config: { languages } }])
  script([bash(good), bash('日本語：“あいさつする” English: "Say hello"')])
  await dsh.headless('Go', { DSH_BILINGUAL_DESCRIPTION_SCOPE: 'shell' })

  const results = model.requests.at(-1).messages.filter(({ role }) => role === 'tool')
  expect(results.map(({ content }) => content)).toEqual([expect.stringContaining('日本語:“…” English:“…”'), 'hello\n'])
  expect(lastPrompt()).toContain('When you call bash, write')
})

test('a mistake in the configuration turns the plugin off, and the host still boots', async () => {
  await web.stop()
  await dsh.configure([{ id: 'viva-bilingual', config: { maxRefusals: 'many' } }])
  await web.restart()
  await web.prints('dsh-viva-bilingual: invalid configuration, so the plugin is off: maxRefusals')
  expect(await resultsOf([bash('Say hello')])).toEqual(['hello\n'])
})

test('after removal the host boots, and a conversation with a refusal in it goes on', async () => {
  const { items } = await web.rpc('session.list')
  const first = items.at(-1).sessionId
  await web.stop()
  await dsh.configure([])
  await dsh.remove('web', 'dsh-viva-bilingual')
  await web.restart()
  expect(toolResults(await web.events(first))).toContainEqual(refused)
  expect(await resultsOf([bash('Say hello')], first)).toEqual(['hello\n'])
})
