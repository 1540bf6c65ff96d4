import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { packagePath } from '../src/package-root.ts'
import { modelEnv, runViva, temporaryFolder } from './support/app.ts'
import { goodAnswer } from './support/engine.ts'
import { scriptedExaminer } from './support/scripted-examiner.ts'
import { startScriptedModel } from './support/scripted-model.ts'

function fileOf(content) {
  const path = join(temporaryFolder(), 'input.json')
  writeFileSync(path, typeof content === 'string' || content instanceof Buffer ? content : JSON.stringify(content))
  return path
}
const documents = [
  '--resume',
  packagePath('content/samples/resume.en.md'),
  '--job',
  packagePath('content/samples/job.en.md'),
]

async function scriptedEnv(overrides) {
  const model = await startScriptedModel(scriptedExaminer(overrides))
  onTestFinished(() => model.close())
  return modelEnv(model)
}

test('an interview from a list of answers is printed, listed, reopened and deleted', async () => {
  const env = { VIVA_HOME: temporaryFolder() }
  const run = await runViva(['interview', ...documents, '--answers', fileOf([goodAnswer, '', 'skip']), '--json'], env)
  const report = JSON.parse(run.stdout)
  expect(run.status).toBe(0)
  expect(report).toMatchObject({ examiner: 'builtin', counts: { planned: 6, scored: 1, skipped: 1, unasked: 4 } })

  expect(JSON.parse((await runViva(['list', '--json'], env)).stdout)).toMatchObject([
    { id: report.id, overall: report.overall },
  ])
  expect(JSON.parse((await runViva(['report', report.id, '--json'], env)).stdout)).toEqual(report)
  expect((await runViva(['delete', report.id, 'mistyped'], env)).status).toBe(1)
  expect((await runViva(['delete', report.id], env)).status).toBe(0)
  expect(await runViva(['report', report.id], env)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no interview with this id'),
  })
})

test('answers can be piped in, and they stay text in the terminal and in Markdown', async () => {
  const env = { VIVA_HOME: temporaryFolder(), ...(await scriptedEnv()) }
  const hostile = 'I used \u001B]0;title\u0007<img src=x> ![a](http://example.com/a.png) | there.'
  const { stdout, stderr } = await runViva(
    ['interview', '--sample', 'zh', '--questions', '1'],
    env,
    `${hostile}\n看监控。\n`,
  )
  expect(stdout).toContain('面试报告')
  expect(stderr).toContain('你是怎么衡量效果的？')
  expect(stdout + stderr).not.toContain('\u001B')
  const markdown = readFileSync(/Saved as (.+)/.exec(stderr)[1], 'utf8')
  expect(markdown).toContain(String.raw`\<img src=x\> !\[a\](http://example.com/a.png) \| there.`)
  expect(markdown).not.toMatch(/[^\\]<img/)
})

test('a model that is down fails the command by name, with nothing on standard output', async () => {
  const env = await scriptedEnv({ 'first-question': () => ({ status: 500 }) })
  const run = await runViva(['interview', ...documents, '--answers', fileOf(['x']), '--json'], env)
  expect(run).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(new URL(env.VIVA_MODEL_URL).host),
  })
})

const transcript = {
  questions: [
    {
      question: 'What does an index do?',
      reference: 'It avoids a full table scan.',
      answer: 'It avoids a full table scan.',
    },
    { question: 'What is a monad?', answer: 'A burrito.' },
    { question: 'What is a mutex?', reference: ['A lock'], answer: '' },
  ],
}

test('a transcript is scored as Windows saves it, and what cannot be scored says why', async () => {
  const { status, stdout, stderr } = await runViva([
    'score',
    fileOf(Buffer.from(`\uFEFF${JSON.stringify(transcript)}`, 'utf16le')),
    '--json',
  ])
  expect(status).toBe(0)
  expect(stderr).toContain('no key points for this question')
  expect(JSON.parse(stdout)).toMatchObject({
    overall: 50,
    questions: [{ status: 'scored', coverage: 1 }, { status: 'unscored', score: null }, { status: 'skipped' }],
  })
})

test('with the model down, a transcript still gets its report, with no score in it', async () => {
  const down = () => ({ status: 500 })
  const { status, stdout } = await runViva(['score', fileOf(transcript), '--json'], await scriptedEnv({ scorer: down }))
  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({ examiner: 'model', overall: null, counts: { unscored: 2 } })
})

test.each([
  [['score', 'missing.json'], 'There is no file at missing.json'],
  [['score', fileOf('{"questions": [')], 'is not valid JSON'],
  [['score', fileOf({ questions: [{ question: 'Why?' }] })], 'questions.0.answer'],
  [['interview', '--title', 'Cook'], 'Give --resume FILE'],
  [['serve', '--port', 'eighty'], 'whole number'],
])('bad input names its cause', async (args, cause) => {
  expect(await runViva(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) })
})

test('a data folder that cannot be used is named', async () => {
  const { status, stderr } = await runViva(['list'], { VIVA_HOME: join(fileOf('a file'), 'home') })
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot use the data folder .*VIVA_HOME/)])
})
