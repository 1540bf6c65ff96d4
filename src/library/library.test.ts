import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { filesHolding, modelEnv, temporaryFolder } from '../../tests/support/app.ts'
import { roleOf, scriptedExaminer } from '../../tests/support/scripted-examiner.ts'
import { promptOf, startScriptedModel } from '../../tests/support/scripted-model.ts'
import { readSample } from '../content.ts'
import { newInterviewSchema } from '../interview/options.ts'
import { REPLY_TOKENS } from '../model/gateway.ts'
import { estimateTokens } from '../text/tokens.ts'
import { openViva } from '../viva.ts'
import { wholeText } from './item.ts'

async function open(env = {}) {
  const viva = await openViva({ env: { VIVA_HOME: temporaryFolder(), ...env } })
  onTestFinished(() => viva.close())
  return viva
}

async function openWithModel(overrides = {}) {
  const script = scriptedExaminer(overrides)
  const prompts = []
  const model = await startScriptedModel((request, closed) => {
    prompts.push({ role: roleOf(request), text: promptOf(request) })
    return script(request, closed)
  })
  onTestFinished(() => model.close())
  return { viva: await open(modelEnv(model)), prompts }
}

function folderOf(files, root = join(temporaryFolder(), 'mine')) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), content)
  }
  return root
}

async function interview({ interviews }, options, answer = 'I would stop and look at what the logs show first.') {
  const { id } = await interviews.start(newInterviewSchema.parse({ ...readSample('en'), ...options }))
  for (let view = await interviews.turnOver(id); view.status !== 'ended'; view = await interviews.turnOver(id)) {
    expect(view.problem).toBeNull()
    await interviews.act(id, { type: 'answer', text: answer, position: view.position })
  }
  await interviews.settled(id)
  return (await interviews.report(id)).questions
}

const sourcesFound = async (library, query) => (await library.search(query, { limit: 100 })).map(({ source }) => source)
const code =
  'export async function chargeOrder(order) {\n  for (const line of order.lines) {\n    await kafka.send(line)\n  }\n}'
const job = 'Backend engineer\nRequirements:\n- Kafka consumers in production\n- Redis persistence'
const material = {
  'bank.csv':
    'question,answer\nWhat happens when a Kafka consumer joins its group?,The group rebalances. Partitions are reassigned among zebra members.\n',
  'redis.md':
    '# Redis persistence\nSnapshots fork the process and write the whole dataset. The append-only quokka log records every write command.\n',
}

test('adding again follows changed, new and vanished files, and one bad file fails only itself', async () => {
  const { library } = await open()
  const root = folderOf({
    'a.md': 'aardvark',
    'b.md': 'buffalo',
    'c.md': 'capybara',
    'd.json': '["What is a dingo?"]',
    'bad.pdf': 'no',
    'x.zip': 'x',
  })
  expect(await library.add(root)).toMatchObject({ added: 4, ignored: 1, failed: [{ file: 'mine/bad.pdf' }] })
  rmSync(join(root, 'b.md'))
  folderOf({ 'a.md': 'antelope', 'd.json': '[', 'e/f.txt': 'ferret' }, root)
  expect(await library.add(`${root}/`)).toMatchObject({
    added: 1,
    updated: 1,
    unchanged: 1,
    removed: 1,
    failed: { length: 2 },
  })
  expect((await sourcesFound(library, 'aardvark antelope buffalo capybara dingo ferret')).toSorted()).toEqual([
    'mine/a.md:1',
    'mine/c.md:1',
    'mine/d.json#1',
    'mine/e/f.txt:1',
  ])
  expect(await library.search('aardvark')).toEqual([])
  await library.add(join(root, 'e'))
  await library.add(root)
  expect(await library.list()).toMatchObject([{ name: 'mine', files: 4 }])
})

test('an import that is stopped is mended by adding again', async () => {
  const { library } = await open()
  const bytes = Buffer.from(`question\n${Array.from({ length: 10_000 }, (_, n) => `What is item ${n}?`).join('\n')}`)
  const stop = new AbortController()
  const onProgress = ({ done }) => done > 0 && stop.abort()
  await expect(library.upload('a.csv', bytes, { signal: stop.signal, onProgress })).rejects.toThrow('aborted')
  expect(await library.upload('a.csv', bytes)).toMatchObject({ updated: 1, source: { questions: 10_000 } })
  expect(await sourcesFound(library, '9999')).toEqual(['a.csv:10001'])
})

test('a large source leaves no word behind in an index of many segments', async () => {
  const { library, home } = await open()
  const bank = (word) =>
    Buffer.from(
      `question\n${Array.from({ length: 8000 }, (_, n) => `What is ${n}${word} for ${n}x${word}?`).join('\n')}`,
    )
  for (const word of ['kept', 'qzvkw', 'later']) await library.upload(`${word[0]}.csv`, bank(word))
  expect(filesHolding(home.path, 'qzvkw')).not.toEqual([])
  await library.remove('q.csv')
  expect(filesHolding(home.path, 'qzvkw')).toEqual([])
  expect(await sourcesFound(library, '7kept 7qzvkw')).toEqual(['k.csv:9'])
})

test('removing and updating erase the bytes, and leave the files of the user', async () => {
  const { library, home } = await open()
  const root = folderOf({ 'a.md': 'xqzvkw 鼹鼠', 'b.md': 'jwpfqk' })
  await library.upload('other.md', Buffer.from('kept'))
  await library.add(root)
  expect(filesHolding(home.path, 'xqzvkw')).not.toEqual([])
  await library.add(folderOf({ 'b.md': 'changed' }, root))
  expect(filesHolding(home.path, 'wpfqk')).toEqual([])
  await library.remove('mine')
  for (const marker of ['qzvkw', '鼹鼠', root]) expect(filesHolding(home.path, marker)).toEqual([])
  expect(await library.list()).toMatchObject([{ name: 'other.md' }])
  expect(readFileSync(join(root, 'b.md'), 'utf8')).toBe('changed')
})

test('of a repository it stores nothing that is ignored, secret or behind a link', async () => {
  const { library, home } = await open()
  const outside = folderOf({ 'private.md': 'leakmark' })
  const root = folderOf({
    '.git/info/exclude': 'local.ts',
    '.gitignore': 'build/\n*.gen.ts',
    'src/.gitignore': '!kept.gen.ts\n/draft.ts',
    'src/pay.ts': code,
    'src/kept.gen.ts': 'const kept = 1',
    'src/db.ts': 'const url = "postgres://app:leakmark@db/app"\nconst dbPassword = \'leakmark\'',
    'src/token.ts': `const leakmark = "${'ghp'}_${'a1B2'.repeat(9)}"`,
    'deploy.md': `leakmark\n-----BEGIN RSA ${'PRIVATE'} KEY-----\n${'Ab1+'.repeat(16)}\n`,
    'package.json': '{"question": "leakmark?"}',
    ...Object.fromEntries(
      [
        '.env',
        'prod.env',
        'passwords.txt',
        'local.ts',
        'build/a.ts',
        'src/a.gen.ts',
        'src/draft.ts',
        'node_modules/a/a.js',
      ].map((name) => [name, 'leakmark']),
    ),
  })
  symlinkSync(outside, join(root, 'linked'))
  symlinkSync(join(outside, 'private.md'), join(root, 'linked.md'))
  const { source, warnings, failed } = await library.add(root)
  expect([source.files, failed]).toEqual([3, []])
  expect(warnings.map(({ file }) => file.slice(5)).toSorted()).toEqual([
    '.env',
    'deploy.md',
    'linked',
    'linked.md',
    'passwords.txt',
    'prod.env',
    'src/token.ts',
  ])
  await library.add(join(root, 'src'))
  await expect(library.add(join(root, '.env'))).rejects.toMatchObject({ code: 'library-secret' })
  expect(filesHolding(home.path, 'leakmark')).toEqual([])
})

test('search works in both languages, takes any query as words and keeps to a budget', async () => {
  const { library } = await open()
  const many = Array.from({ length: 50 }, (_, n) => `## Part ${n}\nSharding splits table ${n} across machines.`).join(
    '\n',
  )
  await library.add(
    folderOf({
      'zh.md': '布隆过滤器可以防止缓存穿透',
      'cpp.md': 'C++ has destructors',
      'cs.md': 'C# has finalizers',
      'many.md': many,
    }),
  )
  expect(await sourcesFound(library, '怎么防止缓存被穿透')).toEqual(['mine/zh.md:1'])
  expect(await sourcesFound(library, 'c++')).toEqual(['mine/cpp.md:1'])
  expect(await sourcesFound(library, '"destructor* NEAR( -')).toEqual(['mine/cpp.md:1'])
  expect(await sourcesFound(library, `${Array.from({ length: 200 }, (_, n) => `w${n}`).join(' ')} finalizer`)).toEqual([
    'mine/cs.md:1',
  ])
  expect(await library.search('?')).toEqual([])
  const tokens = (await library.search('shard', { budget: 300 })).reduce(
    (total, item) => total + estimateTokens(wholeText(item)),
    0,
  )
  expect(tokens).toBeGreaterThan(280)
  expect(tokens).toBeLessThanOrEqual(300)
})

test('the built-in examiner asks from a bank, notes and code, and names each source', async () => {
  const viva = await open()
  await viva.library.add(folderOf({ ...material, 'nursing.csv': 'question\nHow is a wound dressed?' }))
  await viva.library.add(folderOf({ 'pay.ts': `// Billing\n${code}\n` }))
  const questions = await interview(
    viva,
    { job },
    'The group rebalances, and the partitions are reassigned among the zebra members.',
  )
  const own = Object.fromEntries(
    questions.filter(({ source }) => source?.startsWith('mine/')).map((question) => [question.source, question]),
  )
  expect(Object.keys(own)).toEqual(['mine/bank.csv:2', 'mine/pay.ts:2-6'])
  expect(own['mine/bank.csv:2'].coverage).toBeGreaterThan(0.9)
  expect(own['mine/pay.ts:2-6'].question).toContain(`\n${code}\n`)
  const [next] = await interview(viva, { job, kind: 'technical' }, 'I would ask a colleague about it.')
  expect(next).toMatchObject({ source: 'mine/redis.md:2', coverage: 0 })
})

test.each([
  ['technical', 'What is a Kafka tombstone?'],
  ['system-design', 'Design a Kafka pipeline for invoices.'],
])('in a %s interview, a question without a reference is left unscored', async (kind, question) => {
  const viva = await open()
  await viva.library.upload('a.json', Buffer.from(JSON.stringify([question])))
  const questions = await interview(
    viva,
    { job, kind, questionCount: 1 },
    'First I would use 3 brokers, then 20 partitions, and finally measure it.',
  )
  expect(questions).toMatchObject([{ question, status: 'unscored', score: null }])
})

test('the library reaches the questioner and key-point writer within budget, and no other role', async () => {
  const texts = ['Explain a consumer joining.', 'How does Redis keep data?', 'What would you change in this function?']
  const { viva, prompts } = await openWithModel({
    questions(request) {
      const labels = ['bank question', 'note', 'code'].map(
        (kind) => new RegExp(`(L\\d+) \\[${kind}`).exec(promptOf(request))?.[1],
      )
      return JSON.stringify({
        questions: labels.map((about, index) => ({ kind: 'knowledge', about, topic: 'Own', text: texts[index] })),
      })
    },
  })
  const long = Array.from(
    { length: 300 },
    (_, n) => `## Part ${n}\n${`Kafka lag ${n} grows in the quokka cluster. `.repeat(30)}`,
  ).join('\n')
  await viva.library.add(folderOf({ ...material, 'long.md': long }))
  await viva.library.upload('pay.ts', Buffer.from(code))
  const questions = await interview(viva, { job, questionCount: 4 })
  expect(questions.map(({ source }) => source)).toEqual([null, 'mine/bank.csv:2', 'mine/redis.md:2', 'pay.ts:1-5'])
  expect(questions[3].question).toContain(code)
  const rolesSeeing = (word) =>
    [...new Set(prompts.filter(({ text }) => text.includes(word)).map(({ role }) => String(role)))].toSorted()
  expect(rolesSeeing('zebra')).toEqual(['key-points'])
  expect(rolesSeeing('quokka')).toEqual(['key-points', 'questions'])
  expect(Math.max(...prompts.map(({ text }) => estimateTokens(text)))).toBeLessThanOrEqual(4096 - REPLY_TOKENS)
})

test('a library with nothing on the job leaves the prompts as they are without one', async () => {
  const written = []
  for (const files of [null, { 'garden.md': `# Tulips\n${'Tulip bulbs flower in April. '.repeat(9)}` }]) {
    const { viva, prompts } = await openWithModel()
    if (files) await viva.library.add(folderOf(files))
    await interview(viva, { job, questionCount: 3 })
    written.push(new Set(prompts.filter(({ role }) => /question|key-points/.test(role)).map(({ text }) => text)))
  }
  expect(written[1]).toEqual(written[0])
})

test('both examiners can ask about a claim on the last page of a 50-page résumé', async () => {
  const claim = 'Cut Kafka consumer lag from 40 minutes to 20 seconds by repartitioning the ledger topic'
  const pages = Array.from({ length: 50 }, (_, page) => {
    const lines = Array.from(
      { length: 40 },
      (_, line) => `- Reduced the cost of billing report ${page}-${line} by ${line + 2}% for the regional office`,
    )
    return `Analyst, Office ${page}, 2001 - 2002\n${lines.join('\n')}`
  })
  const resume = `Mara Quill\n\nExperience\n${pages.join('\n')}\n- ${claim}`
  const { viva } = await openWithModel()
  for (const examiner of ['builtin', 'model']) {
    const [question] = await interview(examiner === 'model' ? viva : await open(), {
      resume,
      job,
      examiner,
      questionCount: 1,
    })
    expect(question.claim, examiner).toBe(claim)
  }
})
