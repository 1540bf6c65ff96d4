import { expect, test } from 'vitest'
import { isWithin, widensWrites } from './authority.ts'

const permission = (preset, sandbox = preset) => ({ preset, sandbox, approval: 'ask' })
const [reading, writing, full] = ['read-only', 'workspace-write', 'danger-full-access'].map((name) => permission(name))

test('a permission is within another only if it is the same or has a narrower sandbox', () => {
  expect([isWithin(reading, writing), isWithin(writing, writing), isWithin(full, writing)]).toEqual([true, true, false])
  expect(isWithin(full, permission('reviewed', 'danger-full-access'))).toBe(false)
  expect(isWithin(permission('unknown-mode'), full)).toBe(false)
})

test('only a writer outside its creator’s folder widens what can be written', () => {
  const widens = (folder, held = writing) => widensWrites(folder, held, '/repo', held)
  expect(['/repo', '/repo/app', '/repo/..cache'].map((folder) => widens(folder))).toEqual([false, false, false])
  expect(['/repo2', '/'].map((folder) => widens(folder))).toEqual([true, true])
  expect([widens('/other', reading), widens('/other', full)]).toEqual([false, false])
})
