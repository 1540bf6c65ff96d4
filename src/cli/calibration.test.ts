import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'viva-ratings-'))
const file = join(folder, 'ratings.csv')
writeFileSync(
  file,
  'item,rater,dimension,score\na,Ann,depth,1\nb,Ann,depth,2\nc,Ann,depth,4\na,model,depth,2.5\nb,model,depth,5\nc,model,depth,10',
)
afterAll(() => rmSync(folder, { recursive: true }))

const stats = (...args) =>
  spawnSync(process.execPath, [join(import.meta.dirname, 'main.ts'), 'calibration', 'stats', ...args], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'en_US.UTF-8' },
  })

test('prints the figures as JSON, on a stated scale', () => {
  const { dimensions } = JSON.parse(stats(file, '--model-scale', '0-10', '--json').stdout)
  expect(dimensions).toMatchObject([{ id: 'depth', n: 3, meanDifference: { value: 1 }, ratio: null }])
})

test('prints a table that says why a figure is missing', () => {
  const { stdout } = stats(file)
  expect(stdout).toMatch(/1\.00 +\[-0\.42, 1\.00\] +Model-human Spearman/)
  expect(stdout).toContain('--model-scale')
})
