// The commands here really run, in a temporary folder. Each would be harmless even if a refusal failed.
import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { fingerprint } from '../../../../tests/support/fingerprint.ts'
import { holdsWords } from './expectation.ts'
import { recover } from './recover.ts'
import { runPlan } from './run-plan.ts'

let base, run

beforeEach(() => {
  base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'viva-plan-')))
  const workspace = join(base, 'work')
  fs.mkdirSync(workspace)
  const shell = (command) =>
    new Promise((resolve) => {
      execFile('bash', ['-c', command], { cwd: run.workspace }, (error, stdout, stderr) =>
        resolve({ exitCode: error?.code ?? 0, stdout, stderr, timedOut: false, denied: false }),
      )
    })
  run = {
    workspace,
    snapshotHome: join(base, 'store'),
    exclude: [],
    maxSnapshotBytes: 2 ** 30,
    timeoutMs: 30_000,
    requireApproval: false,
    signal: new AbortController().signal,
    dialect: 'bash',
    language: 'en',
    shell: vi.fn(shell),
    ask: vi.fn(async () => 'unanswered'),
    consult: vi.fn(async () => 'It does the job.\n[VERDICT:proceed]'),
    inPlanMode: () => false,
    mayWrite: () => true,
    showProgress() {},
  }
})
afterEach(() => {
  vi.useRealTimers()
  fs.rmSync(base, { recursive: true })
})

const check = (command, expect?) => ({ kind: 'command', command, expect })
const step = (action, more = {}) => ({ goal: 'a goal', action, verify: check('true'), ...more })
const plan = (steps, acceptance = [check('true')]) => ({ objective: 'reworded by the planner', acceptance, steps })
const go = (steps, acceptance?, options?) => runPlan(run, 'Greet', { plan: plan(steps, acceptance), ...options })
const files = () => fs.readdirSync(run.workspace)
const read = (name) => fs.readFileSync(join(run.workspace, name), 'utf8')
const statuses = ({ results }) => results.map(({ status }) => status)

describe('a plan is done only when everything passed', () => {
  test('the reviewer sees the objective, the diff and the checks, and nothing of the planning', async () => {
    const outcome = await go([step('printf hello > out', { goal: 'private reasoning' })], [check('cat out', 'hello')])
    expect(outcome).toMatchObject({ status: 'done', rolledBack: false, review: { text: 'It does the job.' } })
    const [role, , prompt] = run.consult.mock.calls[0]
    expect(role).toBe('reviewer')
    expect(prompt).toMatch(/Objective: Greet.*=== out.*\+hello.*\$ cat out \(expect: hello\)\nhello/s)
    expect(prompt).not.toMatch(/private reasoning|printf|reworded/)
  })

  test.each([
    ['an action', step('false')],
    ['a check', step('true', { verify: check('false', 'ok') })],
    [
      'a script that prints what is expected',
      step('true', { verify: { ...check('echo yes; exit 3', 'yes'), kind: 'script' } }),
    ],
    ['a count', step('true', { verify: check('echo 10 failed', '0 failed') })],
  ])('%s that fails is not done, though later steps run', async (_, failing) => {
    const outcome = await go([failing, step('touch later')])
    expect(outcome).toMatchObject({ status: 'failed', rolledBack: false })
    expect(statuses(outcome)).toEqual(['failed', 'passed'])
  })

  test('a failed acceptance check restores the workspace', async () => {
    const outcome = await go([step('touch made')], [check('test -f missing')])
    expect(outcome).toMatchObject({ status: 'failed', rolledBack: true, reverted: ['made'] })
    expect(outcome.acceptance).toMatchObject([{ passed: false, output: 'Exit code 1.' }])
    expect(files()).toEqual([])
  })

  test.each([
    ['reject', async () => 'The test was deleted. [VERDICT:reject]'],
    ['undecided', async () => 'Looks fine.'],
    ['undecided', () => Promise.reject(new Error('down'))],
  ])('a review that ends in %s fails the plan and keeps the work', async (verdict, consult) => {
    run.consult = consult
    expect(await go([step('touch made')])).toMatchObject({ status: 'failed', rolledBack: false, review: { verdict } })
    expect(files()).toEqual(['made'])
  })

  test('http checks decide by status and body, also through curl', async () => {
    const server = createServer(({ url }, response) => response.writeHead(Number(url.slice(1, 4))).end('all well'))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    const url = `http://127.0.0.1:${server.address().port}`
    const cases = [
      [`${url}/200?a=1&b=2`, 'all well', 'passed'],
      [`${url}/200`, 'unwell', 'failed'],
      [`${url}/500`, 'all well', 'failed'],
      [`GET ${url}/404`, 404, 'passed'],
      [`curl -s ${url}/200`, '200', 'passed'],
      [`curl -s ${url}/500`, 'ok', 'failed'],
      [`curl -s ${url}/500 | grep well`, 'ok', 'failed'],
      [`curl -s -o /dev/null -w '%{http_code}' ${url}/200`, '200', 'passed'],
      [`curl -s ${url}/500 2>/dev/null`, 'ok', 'failed'],
    ]
    const outcome = await go(
      cases.map(([command, expect]) => step('true', { verify: { kind: 'http', command, expect } })),
    )
    expect(statuses(outcome)).toEqual(cases.map((row) => row[2]))
  })

  test.each([
    ['10 failed, 0 failed', '0 failed', true],
    ['not ok: unhealthy', 'healthy', false],
    ['v 1.2.3', '1.2', false],
    ['took 1.0 s', '0 s', false],
    ['Version 2.', '2', true],
    ['测试全部通过了', '通过', true],
    ['失败10个', '0个', false],
  ])('%j holds %j: %s', (output, expected, holds) => {
    expect(holdsWords(output, expected)).toBe(holds)
  })
})

describe('before anything runs', () => {
  test.each([
    ['{"objective":"x","steps":[]}', 'steps'],
    ['{"objective":"x","steps":[{"goal":"g","action":" "}]}', 'steps[0].action'],
    ['{"objective":', 'not valid JSON'],
  ])('an invalid plan throws: %s', async (json, cause) => {
    await expect(runPlan(run, 'Greet', { plan: json })).rejects.toThrow(cause)
  })

  test.each([
    ['no machine acceptance', [step('true')], [{ kind: 'manual' }]],
    ['a step without a check', [step('true'), step('true', { verify: null })]],
    ['a computed command', [step('true'), step('$(echo true)')]],
  ])('%s needs the user, and fails closed', async (_, steps, acceptance?) => {
    expect(await go(steps, acceptance)).toMatchObject({ status: 'rejected', reason: expect.stringContaining('Nobody') })
    expect(run.shell).not.toHaveBeenCalled()
    run.ask.mockResolvedValue('approved')
    expect((await go(steps, acceptance)).status).toBe('done')
  })

  test('a failed gate throws when approval is switched off', async () => {
    await expect(go([step('true')], [], { requireApproval: false })).rejects.toThrow('no acceptance check')
  })

  test('requireApproval shows every action and check once, and a caller cannot switch it off', async () => {
    run.requireApproval = true
    run.ask.mockResolvedValue('approved')
    await go([step("echo '```'", { verify: check('echo b') })], [check('echo c')], { requireApproval: false })
    expect(run.ask).toHaveBeenCalledOnce()
    expect(run.ask.mock.calls[0][1]).toMatch(/^````\n.*echo '```'\n.*echo b.*echo c\n````$/s)
  })

  test('a refused command stops the whole plan, and no approval can allow it', async () => {
    run.ask.mockResolvedValue('approved')
    const outcome = await go([step('touch a'), step('touch ../outside', { goal: 'escape' })])
    expect(outcome).toMatchObject({ status: 'rejected', results: [{ step: 'escape', status: 'blocked' }] })
    expect(run.shell).not.toHaveBeenCalled()
  })

  test('a missing check is derived from the goal and the action, and then decides', async () => {
    run.deriveVerify = vi.fn(async () => {
      expect(run.shell).not.toHaveBeenCalled()
      return check('test -s out', 'ok')
    })
    const outcome = await go([step('true'), step('touch out', { goal: 'Fill out', verify: undefined })])
    expect(run.deriveVerify).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/Fill out.*touch out/s))
    expect(statuses(outcome)).toEqual(['passed', 'failed'])
  })

  test('the planner gets one chance to mend its plan, which plan mode only presents', async () => {
    run.inPlanMode = () => true
    const replies = [plan([step('touch ../a')]), plan([step('touch a')])]
    run.consult.mockImplementation(async () => `Here:\n\`\`\`json\n${JSON.stringify(replies.shift())}\n\`\`\``)
    expect(await runPlan(run, 'Greet')).toMatchObject({ status: 'presented', plan: { steps: [{ action: 'touch a' }] } })
    expect(run.consult.mock.calls[1][2]).toContain('../a is outside the workspace')
    expect(run.shell).not.toHaveBeenCalled()
  })

  test('nothing runs if the snapshot fails', async () => {
    fs.writeFileSync(join(run.workspace, 'big'), 'x'.repeat(100))
    run.maxSnapshotBytes = 10
    expect(await go([step('true')])).toMatchObject({ status: 'error', rolledBack: false, results: [] })
    expect(run.shell).not.toHaveBeenCalled()
  })
})

describe('while it runs', () => {
  test('a declined step stops the plan', async () => {
    run.ask.mockResolvedValue('declined')
    const outcome = await go([step('touch a'), step('touch b', { requireApproval: true }), step('touch c')])
    expect([outcome.status, ...statuses(outcome)]).toEqual(['failed', 'passed', 'blocked'])
    expect(files()).toEqual(['a'])
  })

  test('a link made by an earlier step does not lead a later one outside', async () => {
    fs.writeFileSync(join(run.workspace, 'link.sh'), 'ln -s .. up')
    const outcome = await go([step('sh link.sh'), step('touch up/escaped', { critical: true })])
    expect(statuses(outcome)).toEqual(['passed', 'blocked'])
    expect(fs.readdirSync(base).sort()).toEqual(['store', 'work'])
  })

  test('a critical failure restores ignored work, the index and the stash, and that can be undone', async () => {
    const git = 'git -c user.name=a -c user.email=a@example.com -c commit.gpgsign=false'
    const history = `git init -q; echo .env > .gitignore; echo 1 > f; git add .; ${git} commit -qm one
      echo 2 > f; ${git} stash -q; echo 3 > f; git add f; echo 4 > f; echo KEY > .env; mkdir empty`
    execFileSync('bash', ['-ec', history], { cwd: run.workspace, stdio: 'pipe' })
    const before = fingerprint(run.workspace)
    const damage = step(`rm .env; rmdir empty; echo new > new; git add .; ${git} commit -qm two`)
    const outcome = await go([damage, step('false', { critical: true }), step('touch never')])
    expect([outcome.rolledBack, ...statuses(outcome)]).toEqual([true, 'passed', 'failed'])
    expect(fingerprint(run.workspace)).toEqual(before)

    expect((await recover(run, 'rollback', outcome.savedState)).status).toBe('restored')
    expect(read('new')).toBe('new\n')
  })

  test('a broken shell is an error, and restores the workspace', async () => {
    const real = run.shell
    run.shell = (command) => (command === 'ls' ? Promise.reject(new Error('no sandbox')) : real(command))
    expect(await go([step('touch a'), step('ls')])).toMatchObject({
      status: 'error',
      error: 'no sandbox',
      rolledBack: true,
    })
    expect(files()).toEqual([])
  })

  test('a second plan is turned away in the same folder, above it and below it, but not beside it', async () => {
    const start = (folder, ...steps) => {
      const workspace = join(run.workspace, folder)
      fs.mkdirSync(workspace, { recursive: true })
      return runPlan({ ...run, workspace }, 'Greet', { plan: plan([step('true'), ...steps]) })
    }
    run.ask.mockImplementation(async () => {
      for (const folder of ['app', '.', 'app/web'])
        await expect(start(folder)).rejects.toThrow('Another plan is running')
      expect((await start('app2')).status).toBe('done')
      return 'approved'
    })
    expect((await start('app', step('true', { requireApproval: true }))).status).toBe('done')
    expect((await start('.')).status).toBe('done')
  })
})

describe('after a stop', () => {
  beforeEach(async () => {
    const stop = new AbortController()
    const shell = (command) => run.shell(command).finally(() => command === 'echo 2 >> log' && stop.abort())
    const steps = [1, 2, 3].map((n) => step(`echo ${n} >> log`))
    const outcome = await runPlan({ ...run, shell, signal: stop.signal }, 'Count', { plan: plan(steps) })
    if (outcome.status !== 'interrupted') throw new Error(outcome.status)
  })

  test('the run resumes without repeating an action that finished', async () => {
    expect((await recover(run, 'resume')).status).toBe('done')
    expect(read('log')).toBe('1\n2\n3\n')
    expect((await recover(run, 'resume')).status).toBe('rejected')
  })

  test.each([
    ['rollback', []],
    ['keep', ['log']],
  ])('a new plan waits for a decision such as %s', async (decision, left) => {
    expect((await go([step('true')])).reason).toContain('"Count" was cut off here after 1 of 3 steps')
    await recover(run, decision)
    expect((await go([step('true')])).status).toBe('done')
    expect(files()).toEqual(left)
  })

  test.each([{ mayWrite: () => false }, { inPlanMode: () => true }, { requireApproval: true }])(
    'a conversation that may not change the workspace cannot roll it back (%#)',
    async (limits) => {
      expect((await recover({ ...run, ...limits }, 'rollback')).rolledBack).toBe(false)
      expect(files()).toEqual(['log'])
    },
  )

  test("a workspace's snapshots go after a month without use, unless its run is still open", async () => {
    const runElsewhere = () =>
      runPlan({ ...run, workspace: fs.mkdtempSync(join(base, 'other-')) }, 'Greet', { plan: plan([step('true')]) })
    await runElsewhere()
    vi.setSystemTime(Date.now() + 31 * 24 * 3600_000)
    await runElsewhere()
    expect(fs.readdirSync(run.snapshotHome)).toHaveLength(2)
    expect((await recover(run, 'rollback')).rolledBack).toBe(true)
  })
})
