// Every command here would be harmless even if a refusal failed: it touches the test's own folders only.
import * as fs from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { deliberation, speakerOf } from '../support/deliberation.ts'
import { toolResults, until } from '../support/dsh-web.ts'
import { createDsh } from '../support/dsh.ts'
import { fingerprint } from '../support/fingerprint.ts'
import { promptOf, startScriptedModel } from '../support/scripted-model.ts'

const objective = 'Write a greeting'
const check = (command, expect = 'ok') => ({ kind: 'command', command, expect })
const step = (action, more = {}) => ({ goal: `Run ${action}`, action, verify: check('true'), ...more })
const plan = (...steps) => ({ objective, acceptance: [check('cat greeting', 'hello')], steps })
const greet = step('echo hello > greeting')
const runPlan = (...steps) => ({ name: 'run_plan', arguments: { objective, planJson: JSON.stringify(plan(...steps)) } })
const recover = (recover) => ({ name: 'run_plan', arguments: { objective, recover } })
const useService = (action, input?) => ({ name: 'use_service', arguments: { action, input } })

let model, dsh, web, path

beforeAll(async () => {
  model = await startScriptedModel(() => 'done')
  dsh = await createDsh(model.url)
  await dsh.add('web', 'plugins/plan', 'tests/dsh/fixtures/service-user')
  web = await dsh.web()
})

// Never the folder that the host was launched from, so that a command run there would show.
beforeEach(() => {
  path = fs.mkdtempSync(join(dsh.folder, 'project-'))
  model.requests.length = 0
})

afterAll(async () => {
  await dsh?.close()
  await model?.close()
})

const at = (name) => join(path, name)

async function outcomeOf(calls, speakers?) {
  model.script = deliberation(calls, speakers)
  return JSON.parse(toolResults(await web.prompt(await web.createSession({ path }), 'Go')).at(-1))
}

async function headlessOutcomes(calls) {
  model.script = deliberation(calls)
  await dsh.headless('Go')
  const results = model.requests.at(-1).messages.filter(({ role }) => role === 'tool')
  return results.map(({ content }) => JSON.parse(content))
}

test("a generated plan passes in the conversation's folder, and is reviewed blind", async () => {
  const planner = () => `My private reasoning.\n${JSON.stringify(plan(greet))}`
  const outcome = await outcomeOf([{ name: 'run_plan', arguments: { objective } }], { planner })
  expect(outcome).toMatchObject({ status: 'done', rolledBack: false, acceptance: [{ passed: true, output: 'hello' }] })
  expect(fs.readdirSync(path)).toEqual(['greeting'])

  const [planning, reviewing] = model.requests.filter(speakerOf)
  expect(planning.tools.map((tool) => tool.function.name).sort()).toEqual(['glob', 'grep', 'read'])
  expect(reviewing.tools).toBeUndefined()
  expect(promptOf(reviewing)).toContain('+hello')
  expect(promptOf(reviewing)).not.toMatch(/private reasoning|echo hello/)
})

test('a plan that fails is rolled back byte for byte', async () => {
  fs.mkdirSync(at('empty'))
  fs.writeFileSync(at('.env'), 'TOKEN=1\r\n', { mode: 0o600 })
  fs.writeFileSync(at('run.sh'), Buffer.of(0, 255, 10), { mode: 0o755 })
  fs.symlinkSync('run.sh', at('link'))
  const before = fingerprint(path)
  const damage = step('rm .env link && rmdir empty && echo x >> run.sh && chmod 600 run.sh && mkdir -p a/b')
  const outcome = await outcomeOf([runPlan(damage, step('exit 3', { critical: true }))])
  expect(outcome).toMatchObject({ status: 'failed', rolledBack: true, notCovered: [], notRestored: [] })
  expect(outcome.results).toMatchObject([{ status: 'passed' }, { status: 'failed', output: 'Exit code 3.' }])
  expect(fingerprint(path)).toEqual(before)
  expect(fs.statSync(join(dsh.home, 'viva-plan')).mode & 0o777).toBe(0o700)
})

test('a write outside the workspace is refused', async () => {
  const target = join(dsh.folder, 'outside.txt')
  expect((await outcomeOf([runPlan(greet, step(`sh -c 'echo x > ${target}'`))])).status).toBe('rejected')
  expect([fs.existsSync(target), fs.existsSync(at('greeting'))]).toEqual([false, false])
})

test("a read-only conversation's plan cannot write, also through the service", async () => {
  const outcome = await outcomeOf([useService('setPermissions', 'read-only'), useService('runPlan', plan(greet))])
  expect(outcome.results).toMatchObject([{ status: 'failed', output: expect.stringContaining('sandbox denied') }])
  expect(fs.readdirSync(path)).toEqual([])
})

test('plan mode presents the plan and runs nothing', async () => {
  const outcome = await outcomeOf([useService('enterPlanMode'), runPlan(greet)])
  expect(outcome).toMatchObject({ status: 'presented', plan: plan(greet) })
  expect(fs.readdirSync(path)).toEqual([])
})

test('a step without a check is put to the user', async () => {
  const answers = [0, 0, 0, 1]
  const user = await web.answerQuestions(({ options }) => options[answers.shift()].label)
  const unchecked = runPlan({ ...greet, verify: undefined })
  expect((await outcomeOf([unchecked])).status).toBe('done')
  expect((await outcomeOf([unchecked])).results).toMatchObject([{ verify: { output: 'The user declined.' } }])
  expect(user.asked[1]).toMatchObject({ id: 'viva-plan-approval', detail: expect.stringContaining(greet.goal) })
  user.close()
})

test('stopping the turn ends the command, and the run can then be rolled back', async () => {
  model.script = deliberation([runPlan(step('touch started; sleep 170'), greet)])
  const sessionId = await web.createSession({ path })
  const turn = web.prompt(sessionId, 'Go')
  await until(() => fs.existsSync(at('started')))
  await web.rpc('session.cancel', { sessionId })
  await turn
  expect(fs.readdirSync(path)).toEqual(['started'])
  expect((await outcomeOf([recover('rollback')])).status).toBe('restored')
  expect(fs.readdirSync(path)).toEqual([])
})

test('after a crash, a headless run resumes the plan; there, a question fails closed', async () => {
  path = dsh.workspace
  // The reviewer never answers, so the host dies with both steps done and the run still open.
  const reviewing = Promise.withResolvers()
  model.script = deliberation([runPlan(step('echo once >> log'), greet)], {
    reviewer: () => new Promise(() => reviewing.resolve()),
  })
  await web.send(await web.createSession(), 'Go')
  await reviewing.promise
  await web.kill()

  await dsh.add('headless', 'plugins/plan', 'tests/dsh/fixtures/service-user')
  const calls = [runPlan(greet), recover('resume'), runPlan(step('$(echo touch) computed'))]
  expect(await headlessOutcomes(calls)).toMatchObject([
    { status: 'rejected', reason: expect.stringContaining('was cut off') },
    { status: 'done' },
    { status: 'rejected', reason: expect.stringContaining('Nobody could be asked') },
  ])
  expect(fs.readdirSync(path)).toEqual(['greeting', 'log'])
  expect(fs.readFileSync(at('log'), 'utf8')).toBe('once\n')
})

test('a headless run follows its configuration and plan mode', async () => {
  fs.mkdirSync(join(dsh.workspace, 'app/cache'), { recursive: true })
  await dsh.configure([{ id: 'viva-plan', config: { scopePath: 'app', exclude: ['./cache/'], timeoutSeconds: 1 } }])
  const calls = [runPlan(step('sleep 60', { critical: true })), useService('enterPlanMode'), runPlan(greet)]
  expect(await headlessOutcomes(calls)).toMatchObject([
    { results: [{ output: 'Timed out.' }], notCovered: ['cache: excluded by the configuration'] },
    'queued',
    { status: 'presented' },
  ])
})
