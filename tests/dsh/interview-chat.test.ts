import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { readSample } from '../../src/content.ts'
import { modelEnv, runViva, startApp } from '../support/app.ts'
import { pack } from '../support/dsh-install.ts'
import { addition, answer, answersIn, mountedApi, vivaHome } from '../support/dsh-interview.ts'
import { toolResults } from '../support/dsh-web.ts'
import { createDsh } from '../support/dsh.ts'
import { scriptedExaminer } from '../support/scripted-examiner.ts'
import { promptOf, startScriptedModel } from '../support/scripted-model.ts'

const toolNames = [
  'resume_reader',
  'jd_parser',
  'question_generator',
  'answer_prober',
  'dimension_scorer',
  'report_writer',
]

let model, remote, remoteName, dsh, web, tarball, home, api
let calls = []
let beforeScoring = () => {}
const examiner = scriptedExaminer({ scorer: () => beforeScoring() })

/** Plays the chat's model, which makes the queued calls, and the examiner's roles, which are offered no tools. */
function script(request, closed) {
  if (!request.tools) return examiner(request, closed)
  const results = request.messages.filter(({ role }) => role === 'tool').map(({ content }) => parsed(content))
  const [name, args] = calls.shift() ?? []
  if (!name) return 'done'
  return { toolCalls: [{ name, arguments: typeof args === 'function' ? args(...results.slice(-2)) : args }] }
}

const parsed = (result) => (result.startsWith('{') ? JSON.parse(result) : result)

/** Types a message, to which the chat's model replies with these calls, and gives their results. */
async function say(session, text, ...made) {
  calls = made
  return toolResults(await web.prompt(session, text)).map(parsed)
}

const startCalls = (options = {}) => [
  ['resume_reader', { path: 'resume.md' }],
  ['jd_parser', { text: 'Backend engineer' }],
  ['question_generator', ({ resume }, { job }) => ({ resume, job, questionCount: 1, ...options })],
]

async function startInterview(options?, session?) {
  session ??= await web.createSession()
  const started = (await say(session, 'Interview me', ...startCalls(options))).at(-1)
  return { session, started, interview: started.interview }
}

/** Earlier interviews go on in the background, and their calls would count as this test's. */
async function deleteInterviews() {
  for (const { id } of await api('GET', 'interviews')) await api('DELETE', `interviews/${id}`)
  model.requests.length = 0
  remote.requests.length = 0
}

beforeAll(async () => {
  ;[model, remote] = await Promise.all([startScriptedModel(script), startScriptedModel(script)])
  dsh = await createDsh(model.url)
  home = vivaHome(dsh)
  writeFileSync(join(dsh.workspace, 'resume.md'), readSample('en').resume)

  // 0.0.0.0 reaches this machine without being a loopback address.
  const baseURL = remote.url.replace('127.0.0.1', '0.0.0.0')
  remoteName = new URL(baseURL).host
  const file = join(dsh.home, 'settings.yaml')
  const settings = parse(readFileSync(file, 'utf8'))
  const { providers } = settings['llm-pi-ai']
  providers.remote = { ...providers.scripted, baseURL, models: [{ id: 'far' }] }
  writeFileSync(file, stringify(settings, { aliasDuplicateObjects: false }))

  tarball = await pack('.', dsh.folder)
  await dsh.add('web', tarball)
  web = await dsh.web()
  api = mountedApi(dsh, web)
})

afterAll(async () => {
  await dsh?.close()
  await Promise.all([model?.close(), remote?.close()])
})

beforeEach(() => {
  model.requests.length = 0
  remote.requests.length = 0
})

test("adds six small tools, no copy of a host package and no data, and DSH's bash still works", async () => {
  const bash = ['bash', { command: 'echo hello', description: 'Say hello' }]
  expect(await say(await web.createSession(), 'Go', bash)).toEqual(['hello\n'])
  const ours = model.requests[0].tools.filter((tool) => toolNames.includes(tool.function.name))
  expect(ours).toHaveLength(6)
  expect(Buffer.byteLength(JSON.stringify(ours))).toBeLessThanOrEqual(4000)
  expect(dsh.hostPackages()).toEqual([])
  expect(existsSync(home)).toBe(false)
})

test('the mounted app refuses a foreign origin, and anyone without the token', async () => {
  expect((await fetch(`${web.url}/viva/api/interviews`)).status).toBe(401)
  expect((await fetch(`${web.url}/viva/`, { headers: { origin: 'http://example.com' } })).status).toBe(403)
  expect((await fetch(`${web.url}/viva?lang=zh`)).url).toBe(`${web.url}/viva/?lang=zh`)
})

describe('in a chat', () => {
  test("a whole interview stores the user's own words once, across a restart of the host", async () => {
    const { session, started, interview } = await startInterview()
    expect(Object.keys(started)[0]).toBe('notice')
    expect(started).toMatchObject({
      notice: expect.stringContaining("DSH's log"),
      ask: expect.stringMatching(/^How do you/),
    })

    const probe = ['answer_prober', { interview, answer: 'A polished retelling.' }]
    expect(await say(session, answer, probe, probe)).toEqual([
      expect.objectContaining({ kind: 'follow-up', ask: 'How did you measure the effect?' }),
      expect.stringContaining('The user has not replied'),
    ])

    await web.restart()
    const [last, scores, findings, report] = await say(
      session,
      addition,
      probe,
      ['dimension_scorer', { interview }],
      ['dimension_scorer', { interview, question: 1 }],
      ['report_writer', { interview }],
    )
    const stored = await api('GET', `interviews/${interview}/report`)
    expect(last.status).toBe('ended')
    expect(answersIn(stored)).toEqual([answer, addition])
    expect(stored.overall).toBeGreaterThan(0)
    expect(scores).toMatchObject({ overall: stored.overall, examiner: 'model', questions: [{ status: 'scored' }] })
    expect(findings.findings[0].quotes[0]).toContain('I added a Redis cache')
    expect(readFileSync(report.path, 'utf8')).toContain(addition)

    const chat = model.requests.filter(({ tools }) => tools).map(promptOf)
    const roles = model.requests.filter(({ tools }) => !tools).map(promptOf)
    const lines = readSample('en').resume.match(/[A-Z].{10,}/g)
    expect(lines.filter((line) => chat.join().includes(line) && !started.fromResume.includes(line))).toEqual([])
    expect(roles.join()).toContain(started.fromResume)
    expect(roles.join()).not.toContain('Interview me')
  })

  test('the message that asked for the interview is not taken as an answer', async () => {
    const early = ['answer_prober', (_job, { interview }) => ({ interview })]
    const results = await say(await web.createSession(), 'Interview me', ...startCalls(), early)
    expect(results.at(-1)).toContain('The user has not replied')
  })

  test('an answer that the model did not pass on is kept, and a request for other work is no answer', async () => {
    const { session, interview } = await startInterview()
    await say(session, answer, ['todo_write', { todos: [{ content: 'Interview', status: 'in_progress' }] }])
    await say(session, 'What is in this folder?', ['bash', { command: 'ls', description: 'List' }])
    await say(session, addition, ['answer_prober', { interview }])
    expect(answersIn(await api('GET', `interviews/${interview}`))).toEqual([`${answer}\n\n${addition}`])
  })

  test('the built-in examiner calls no model, and a pasted résumé is read from the message', async () => {
    await deleteInterviews()
    const [, job, start] = startCalls({ examiner: 'builtin' })
    const session = await web.createSession()
    const results = await say(session, readSample('zh').resume, ['resume_reader', { pasted: true }], job, start)
    expect(results.at(-1)).toMatchObject({ examiner: 'builtin', notice: expect.stringContaining('DSH 的日志') })
    const interview = 'last'
    const [, early, report] = await say(
      session,
      '我用 Redis 做了缓存，延迟从 800 毫秒降到 200 毫秒。',
      ['answer_prober', { interview }],
      ['report_writer', { interview }],
      ['report_writer', { interview, end: true }],
    )
    expect(early).toContain('still going')
    expect(report).toMatchObject({ examiner: 'builtin', overall: expect.any(Number) })
    expect(model.requests.filter(({ tools }) => !tools)).toEqual([])
  })

  test('a missing file, a made-up handle and an unknown interview each get a clear error', async () => {
    const results = await say(
      await web.createSession(),
      'Go',
      ['resume_reader', { path: 'nowhere.pdf' }],
      ['question_generator', { resume: 'resume.md', job: 'Engineer' }],
      ['answer_prober', { interview: '../..' }],
    )
    expect(results).toEqual([
      expect.stringMatching(/nowhere\.pdf.*not found/),
      expect.stringContaining('a handle from resume_reader'),
      expect.stringContaining('no interview with this id'),
    ])
  })

  test("a screened candidate's interview is closed to the chat, and to the terminal", async () => {
    const opening = await api('POST', 'openings', { job: 'Backend engineer', readers: 'Us', examiner: 'builtin' })
    const [{ id, token }] = await api('POST', `openings/${opening.id}/candidates`, { names: ['Ada'] })
    await api('POST', `invitations/${token}/interview`, {})
    const results = await say(await web.createSession(), 'Go', ['report_writer', { interview: id, end: true }])
    const { stderr } = await runViva(['interview', '--continue', id], { VIVA_HOME: home })
    for (const refusal of [results[0], stderr]) expect(refusal).toContain('no interview with this id')
    expect((await api('GET', `invitations/${token}/interview`)).status).toBe('active')
  })

  test('the standalone app runs beside DSH on the same data, and a reply to an outdated question is not stored', async () => {
    const { session, interview } = await startInterview({ examiner: 'builtin', questionCount: 2 })
    const app = await startApp({ home })
    try {
      await app.api('POST', `interviews/${interview}/actions`, { type: 'skip', position: 1 })
      const [moved] = await say(session, answer, ['answer_prober', { interview }])
      expect(moved.note).toContain('Nothing was recorded')
      await say(session, addition, ['answer_prober', { interview }])
      expect(answersIn(await (await app.api('GET', `interviews/${interview}`)).json())).toEqual(['Skip', addition])
    } finally {
      await app.stop()
    }
    await runViva(['delete', interview], { VIVA_HOME: home })
    expect(existsSync(join(home, interview))).toBe(false)
  })
})

test('the standalone app, with a model of its own, leaves alone the scoring that DSH has under way', async () => {
  const { session, interview } = await startInterview()
  const scoring = Promise.withResolvers()
  beforeScoring = () => scoring.promise
  for (const text of [answer, addition]) await say(session, text, ['answer_prober', { interview }])
  const app = await startApp({ home, env: modelEnv(remote) })
  onTestFinished(() => app.stop())
  expect((await (await app.api('GET', `interviews/${interview}`)).json()).problem.code).toBe('other-model')
  scoring.resolve()
  const [scores] = await say(session, 'How did I do?', ['dimension_scorer', { interview }])
  expect(scores.questions).toMatchObject([{ status: 'scored' }])
  expect(remote.requests).toEqual([])
})

test("DSH's model takes over an interview of the standalone app only if the user agrees", async () => {
  const silent = await startScriptedModel(() => new Promise(() => {}))
  onTestFinished(() => silent.close())
  const app = await startApp({ home, env: modelEnv(silent) })
  const { id: interview } = await (
    await app.api('POST', 'interviews', { ...readSample('en'), questionCount: 1 })
  ).json()
  await app.stop('SIGKILL')

  const choices = ['拒绝', '同意']
  const user = await web.answerQuestions(() => choices.shift())
  const goOn = ['question_generator', { interview }]
  const [declined, agreed] = await say(await web.createSession(), '继续上一场面试', goOn, goOn)
  user.close()
  expect(user.asked[0].question).toMatch(/^这场面试正在等待独立应用.*scripted/)
  expect(declined).toContain('has not agreed')
  expect(agreed.ask).toMatch(/^How do you/)
})

describe('providers', () => {
  const far = { provider: 'remote', model: 'far' }
  afterAll(() => api('PUT', 'settings/host/roles', {}))

  test("a role's remote provider gets nothing until the user agrees to it by name", async () => {
    await api('PUT', 'settings/host/roles', { questioner: far })
    let choice = 1
    const user = await web.answerQuestions(({ options }) => options[choice].label)
    expect((await startInterview({ consent: true })).started).toContain(`declined to send anything to ${remoteName}`)
    expect(remote.requests).toEqual([])

    choice = 0
    expect((await startInterview()).started.ask).toMatch(/^How do you/)
    user.close()
    expect(user.asked.map(({ question }) => question)).toEqual(Array(2).fill(expect.stringContaining(remoteName)))
    expect(remote.requests[0].model).toBe('far')
    expect(remote.requests.map(promptOf).join()).not.toContain('maya.okafor@example.com')
    await api('DELETE', `settings/consent/${remoteName}`)
  })

  test('a failing provider is reported, and no other stands in for it', async () => {
    await deleteInterviews()
    await api('PUT', 'settings/host/roles', { questioner: { provider: 'scripted', model: 'removed' } })
    const { session, started, interview } = await startInterview()
    expect(started.problem).toContain('DSH could not call removed of the provider scripted')
    expect([...model.requests, ...remote.requests].filter(({ tools }) => !tools)).toEqual([])

    await api('PUT', 'settings/host/roles', {})
    const [retried] = await say(session, 'Try again', ['question_generator', { interview }])
    expect(retried.ask).toMatch(/^How do you/)
  })

  test('a provider whose address DSH does not state counts as remote', async () => {
    const { needsConsent } = await api('PUT', 'settings/host/roles', { scorer: { provider: 'unlisted', model: 'any' } })
    expect(needsConsent).toEqual(['unlisted'])
  })

  test('a headless run on a remote default is refused, then goes through with VIVA_ALLOW_REMOTE', async () => {
    await deleteInterviews()
    await api('PUT', 'settings/host/roles', {})
    await dsh.add('headless', tarball)
    await web.rpc('session.selectModel', { sessionId: await web.createSession(), ...far })
    const results = () =>
      remote.requests
        .findLast(({ tools }) => tools)
        .messages.filter(({ role }) => role === 'tool')
        .map(({ content }) => parsed(content))

    calls = startCalls({ examiner: 'builtin' })
    await dsh.headless('Interview me')
    expect(results().at(-1)).toContain(`VIVA_ALLOW_REMOTE=${remoteName}`)

    const interview = 'last'
    const replies = [answer, addition].map((text) => ['answer_prober', { interview, answer: text }])
    calls = [...startCalls(), ...replies, ['report_writer', { interview }]]
    await dsh.headless('Interview me', { VIVA_ALLOW_REMOTE: remoteName })
    const report = await api('GET', `interviews/${results().at(-1).interview}/report`)
    expect(report).toMatchObject({ complete: true, examiner: 'model' })
    expect(answersIn(report)).toEqual([answer, addition])
    expect(model.requests).toEqual([])
    await web.rpc('session.selectModel', {
      sessionId: await web.createSession(),
      provider: 'scripted',
      model: 'scripted',
    })
  })
})

test('after removal the host boots, and a conversation with an interview in it goes on', async () => {
  const { session } = await startInterview({ examiner: 'builtin' })
  await web.stop()
  await dsh.remove('web', 'dsh-viva')
  await web.restart()
  expect(toolResults(await web.events(session))).toHaveLength(3)
  expect(await say(session, 'Go', ['bash', { command: 'echo hello', description: 'Say hello' }])).toEqual(['hello\n'])
  expect(model.requests.at(-1).tools.map((tool) => tool.function.name)).not.toContain('resume_reader')
})
