import { once } from 'node:events'
import { readdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { readTranscript } from '../src/screening/folder/read-folder.ts'
import { modelEnv, runViva, spawnViva, temporaryFolder } from './support/app.ts'
import { openScriptedEngine } from './support/engine.ts'
import { scorerByWord } from './support/screening.ts'
import { promptOf } from './support/scripted-model.ts'

const questions = ['How do you prevent a cache stampede?', 'How do you find why a query is slow?']
const json = (...answers: string[]) =>
  JSON.stringify({ questions: answers.map((answer, index) => ({ question: questions[index], answer })) })
const typed = (...answers: string[]) =>
  answers.map((answer, index) => `问：${questions[index]}\r\n答：${answer}`).join('\r\n')

async function setUp(files: Record<string, string | Buffer>, overrides: Parameters<typeof openScriptedEngine>[0] = {}) {
  const { viva, model, prompts } = await openScriptedEngine({ scorer: scorerByWord, ...overrides })
  const folder = temporaryFolder()
  const write = (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content)
  for (const [name, content] of Object.entries({ ...files, 'job.txt': 'Backend engineer' })) write(name, content)
  const args = ['screen', folder, '--job', join(folder, 'job.txt')]
  const env = { VIVA_HOME: viva.home.path, ...modelEnv(model) }
  async function screen(options: string[] = [], change = {}) {
    const run = await runViva([...args, '--csv', ...options], { ...env, ...change })
    const { data } = Papa.parse<Record<string, string>>(run.stdout, { header: true, skipEmptyLines: true })
    return { ...run, rows: Object.fromEntries(data.map((row) => [row.file, row])) }
  }
  return { viva, model, prompts, folder, write, args, env, screen }
}

describe('viva screen', () => {
  it('gives each file its row, and lets a bad file or a failed answer spoil no other', async () => {
    const { screen, prompts, args, env } = await setUp(
      {
        'ada.json': json('A lock.', 'The plan.'),
        '=张三.txt': Buffer.from(`\uFEFF${typed('I vaguely lock.', 'I vaguely look.')}`, 'utf16le'),
        'short.json': json('A mutex.'),
        'refused.json': json('A latch.', 'Unspeakable.'),
        'broken.json': '{"questions": [',
        'empty.txt': '',
        'old.doc': Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0]),
        '.DS_Store': 'x',
      },
      { scorer: (request) => (promptOf(request).includes('Unspeakable') ? { status: 400 } : scorerByWord(request)) },
    )
    const { status, rows, stderr } = await screen()
    expect(status).toBe(0)
    expect(stderr).toContain('Answers to score: 7')
    expect(
      Object.fromEntries(Object.entries(rows).map(([file, row]) => [file, [row.status, row.band, row.score]])),
    ).toEqual({
      'ada.json': ['complete', 'strong', '100'],
      "'=张三.txt": ['complete', 'mixed', '50'],
      'short.json': ['incomplete', '', ''],
      'refused.json': ['incomplete', '', ''],
      'broken.json': ['unreadable', '', ''],
      'empty.txt': ['unreadable', '', ''],
      'old.doc': ['unreadable', '', ''],
    })
    expect(rows['refused.json'].notes).toContain('refused the request')
    expect(rows['broken.json'].notes).toContain('not valid JSON')
    expect(prompts('key-points')).toHaveLength(2)
    expect(JSON.parse((await runViva([...args, '--json'], env)).stdout).candidates).toHaveLength(7)
    expect((await runViva(args, env)).stdout).toMatch(/Strong evidence \(1\)\n +100 {2}ada\.json/)
  })

  it.each(['SIGKILL', 'SIGINT'] as const)(
    'resumes after %s, and pays again only for the call in flight',
    async (signal) => {
      const files = Object.fromEntries([1, 2, 3, 4].map((n) => [`${n}.json`, json(`Lock ${n}.`, `Plan ${n}.`)]))
      const stuck = Promise.withResolvers<void>()
      let calls = 0
      const { viva, args, env, screen, prompts } = await setUp(files, {
        scorer: async (request, closed) => {
          if (++calls !== 4) return scorerByWord(request)
          stuck.resolve()
          await once(closed, 'abort')
          return ''
        },
      })
      const child = spawnViva(args, env)
      await stuck.promise
      const stored = async () => {
        const rows = await viva.storage.db.selectFrom('interviews').select('state').execute()
        return rows.flatMap(({ state }) => state.match(/"status":"scored"/g) ?? [])
      }
      await expect.poll(stored, { timeout: 30_000 }).toHaveLength(3)
      child.kill(signal)
      await once(child, 'close')
      expect(child.exitCode).toBe(signal === 'SIGINT' ? 130 : null)

      const { rows, stderr } = await screen()
      expect(stderr).toContain('Answers to score: 5. Already scored: 3.')
      expect(Object.values(rows).map((row: any) => row.score)).toEqual(['100', '100', '100', '100'])
      expect([prompts('scorer').length, prompts('key-points').length]).toEqual([9, 2])
    },
  )

  it('pays only for what changed, and never mixes two models', async () => {
    const { screen, prompts, write, folder, viva } = await setUp({
      'a.json': json('Lock.', 'Plan.'),
      'b.txt': typed('Latch.', 'Log.'),
    })
    const first = await screen()
    expect((await screen()).stdout).toBe(first.stdout)
    renameSync(join(folder, 'b.txt'), join(folder, 'bo.txt'))
    write('a.json', json('Lock.', 'I vaguely plan.'))
    const { rows } = await screen()
    expect([rows['a.json'].score, rows['bo.txt'].score, prompts('scorer').length]).toEqual(['75', '100', 5])
    expect(await viva.screening.openings.list()).toMatchObject([{ candidates: 2 }])

    expect((await screen([], { VIVA_MODEL: 'other' })).rows['a.json'].examiner).toBe('other')
    expect(prompts('scorer')).toHaveLength(9)
  })

  it('fails without a low result while the model is down, stops asking, and recovers', async () => {
    let isDown = true
    const files = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`${n}.json`, json(`Lock ${n}.`)]))
    const { screen, prompts } = await setUp(files, {
      scorer: (request) => (isDown ? { status: 401 } : scorerByWord(request)),
    })
    const down = await screen()
    expect(down.status).toBe(1)
    for (const row of Object.values(down.rows))
      expect(row).toMatchObject({
        status: 'incomplete',
        band: '',
        score: '',
        notes: expect.stringContaining('API key'),
      })
    expect(prompts('scorer').length).toBeLessThan(10)
    isDown = false
    expect(new Set(Object.values((await screen()).rows).map((row: any) => row.band))).toEqual(new Set(['strong']))
  })

  it('gives scores but no band with the built-in examiner, on the questions that --core names', async () => {
    const { screen, folder, model } = await setUp({
      'a.txt': typed('One request rebuilds the entry.', 'No idea.'),
      'b.txt': typed('Buy more servers.', 'Read the plan.'),
      'core.txt': `Q: ${questions[0]}\nReference: One request rebuilds the entry.`,
    })
    const home = temporaryFolder()
    const { rows, stderr } = await screen(
      ['--examiner', 'builtin', '--core', join(folder, 'core.txt'), '--ephemeral'],
      { VIVA_HOME: home },
    )
    expect(Object.values(rows)).toMatchObject([
      { status: 'complete', band: '' },
      { status: 'complete', band: '' },
    ])
    expect(Number(rows['a.txt'].score)).toBeGreaterThan(Number(rows['b.txt'].score))
    expect(stderr).toContain('No bands')
    expect([model.requests, readdirSync(home)]).toEqual([[], []])
  })

  it('reads text pasted from a web page or a terminal as it reads clean text', async () => {
    const clean =
      'Q: Tell me about a time you made a query fast.\nA: First I profiled it. Then p99 dropped from 850 ms to 220 ms.'
    const { folder } = await setUp({
      'clean.txt': clean,
      'page.txt': clean.replaceAll(' ', '\u00A0'),
      'terminal.txt': clean.replace(/^(.:)/gm, '\u001B[1m$1\u001B[0m'),
    })
    for (const file of ['page.txt', 'terminal.txt'])
      expect((await readTranscript(join(folder, file))).entries).toEqual(
        (await readTranscript(join(folder, 'clean.txt'))).entries,
      )
  })

  it("masks a file's name in its answers, unless it names the subject", async () => {
    const { screen, prompts } = await setUp({
      '03_Ada_Lovelace.txt': typed('Ada takes a lock.'),
      'Cache Stampede.txt': typed('A cache stampede needs a latch.'),
      'b.json': JSON.stringify({ name: '吴九', questions: [{ question: questions[0], answer: '吴九会加锁。' }] }),
    })
    expect((await screen()).rows['b.json'].name).toBe('吴九')
    expect(prompts('scorer').join()).not.toMatch(/Ada|吴九/)
    expect(prompts('scorer').join()).toContain('A cache stampede needs')
  })

  it('leaves the results to be rated first with --blind', async () => {
    const { screen, viva } = await setUp({ 'a.json': json('Lock.', 'Plan.') })
    expect((await screen(['--blind'])).rows['a.json']).toMatchObject({ status: 'complete', band: '', score: '' })
    const { openings, comparisons, reviews } = viva.screening
    const { opening, candidates } = await comparisons.get((await openings.list())[0]!.id)
    const rating = { reviewer_id: 'Rae', judgments: [{ dimension: 'depth', score: 4 }] }
    expect((await reviews.rate(opening.id, candidates[0]!.id, rating)).candidate.band).toBe('strong')
  })

  it('names the cause when there is no folder or nothing in it', async () => {
    const { args, folder } = await setUp({})
    expect(await runViva(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('holds 0 files') })
    expect((await runViva(args.with(1, join(folder, 'nowhere')))).stderr).toContain('not a folder')
  })
})
