import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runViva, temporaryFolder } from '../support/app.ts'
import { goodAnswer, openEngine, openScriptedEngine } from '../support/engine.ts'
import { databaseFor } from '../support/postgres.ts'
import { everythingIn, storeEverything } from '../support/stored.ts'

test('a team moves from SQLite to PostgreSQL and back, row for row', async () => {
  const { viva: first } = await openScriptedEngine()
  const { report } = await storeEverything(first)
  const [local, hosted, back] = [
    { VIVA_HOME: first.home.path },
    { VIVA_DATABASE_URL: databaseFor() },
    { VIVA_HOME: temporaryFolder() },
  ]
  const { token } = JSON.parse((await runViva(['link', '--json'], local)).stdout)
  const file = join(temporaryFolder(), 'team.jsonl.gz')
  expect((await runViva(['export', file], local)).stderr).toContain('interviews: 3, openings: 1, candidates: 2')
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect((await runViva(['import', file], hosted)).stderr).toContain('Added (interviews: 3')

  const piped = await runViva(['export'], hosted)
  expect(piped.stdout).not.toContain(token)
  expect((await runViva(['import', '-'], back, piped.stdout)).status).toBe(0)
  for (const env of [hosted, back]) {
    const viva = await openEngine(env)
    expect(await everythingIn(viva)).toEqual(await everythingIn(first))
    for (const query of ['c++', '缓存', '缓', 'bank'])
      expect(await viva.library.search(query), query).toEqual(await first.library.search(query))
  }
  const saved = ({ VIVA_HOME }) => readFileSync(join(VIVA_HOME, report.id, 'report.md'), 'utf8')
  expect(saved(back)).toBe(saved(local))
})

test('a folder that was screened on both sides leaves one interview for each candidate', async () => {
  const folder = temporaryFolder()
  const [transcripts, job] = [join(folder, 'transcripts'), join(folder, 'job.md')]
  mkdirSync(transcripts)
  writeFileSync(job, 'Backend engineer')
  writeFileSync(
    join(transcripts, 'ada.json'),
    JSON.stringify({ questions: [{ question: 'What did you speed up?', answer: goodAnswer }] }),
  )
  const [one, other] = [{ VIVA_HOME: temporaryFolder() }, { VIVA_HOME: temporaryFolder() }]
  for (const env of [one, other]) expect((await runViva(['screen', transcripts, '--job', job], env)).status).toBe(0)
  expect((await runViva(['import', '-'], one, (await runViva(['export'], other)).stdout)).status).toBe(0)
  const { interviews, candidates } = await everythingIn(await openEngine(one))
  expect(interviews.map(({ id }) => id)).toEqual(candidates.map(({ interview_id }) => interview_id))
  expect(candidates).toHaveLength(1)
})

test('an export overwrites no file unasked, and a path that cannot be used is named', async () => {
  const folder = temporaryFolder()
  const file = join(folder, 'notes.txt')
  writeFileSync(file, 'Mine')
  const cases = [
    [['export', file], 'already exists'],
    [['export', join(folder, 'absent/all.jsonl')], 'Cannot write'],
    [['import', join(folder, 'absent.jsonl')], 'Cannot read'],
    [['import', folder], 'Cannot read'],
    [['import', file], 'not a file that `viva export` wrote'],
  ]
  for (const [args, cause] of cases) {
    const { status, stderr } = await runViva(args)
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]])
  }
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['notes.txt'], 'Mine'])
  expect((await runViva(['export', file, '--force'])).status).toBe(0)
  expect((await runViva(['import', file])).status).toBe(0)
})
