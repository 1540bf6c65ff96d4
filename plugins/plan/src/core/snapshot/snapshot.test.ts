import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { fingerprint } from '../../../../../tests/support/fingerprint.ts'
import { describeChanges } from './describe-changes.ts'
import { notCovered } from './not-covered.ts'
import { restoreSnapshot } from './restore.ts'
import { loadSnapshot, objectNames, objectPath, openStore, prune, snapshotIds } from './store.ts'
import { takeSnapshot } from './take.ts'

const all = { exclude: [], maxBytes: 2 ** 30 }
const isRoot = process.getuid() === 0
let base

// Root may read and write anything, which would hide every fault to do with modes.
beforeEach(() => {
  if (isRoot) process.seteuid(65534)
  base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'viva-snapshot-')))
})
afterEach(() => {
  vi.useRealTimers()
  if (isRoot) process.seteuid(0)
  execFileSync('chmod', ['-R', 'u+rwx', base])
  fs.rmSync(base, { recursive: true })
})

function workspace(files = {}) {
  const root = fs.mkdtempSync(join(base, 'work-'))
  const at = (path) => join(root, path)
  const write = (path, content) => {
    fs.mkdirSync(dirname(at(path)), { recursive: true })
    fs.writeFileSync(at(path), content)
  }
  for (const [path, content] of Object.entries(files)) write(path, content)
  return { root, at, write, store: openStore(join(base, 'store'), root) }
}

const path = fc
  .array(fc.constantFrom('a', 'a-b', '.git', '简历 1'), { minLength: 1, maxLength: 3 })
  .map((names) => names.join('/'))
const edit = fc.record({
  kind: fc.constantFrom('write', 'write', 'append', 'folder', 'remove', 'move', 'link', 'hard link', 'mode'),
  path,
  other: path,
  content: fc.uint8Array({ maxLength: 6 }),
  mode: fc.constantFrom(0o500, 0o555, 0o700, 0o755, 0o775),
})

function apply({ at, write }, { kind, path, other, content, mode }) {
  const edits = {
    write: () => write(path, content),
    append: () => fs.appendFileSync(at(path), content),
    folder: () => fs.mkdirSync(at(path), { recursive: true }),
    remove: () => fs.rmSync(at(path), { recursive: true }),
    move: () => fs.renameSync(at(path), at(other)),
    link: () => fs.symlinkSync(other, at(path)),
    'hard link': () => fs.linkSync(at(other), at(path)),
    mode: () => fs.chmodSync(at(path), mode),
  }
  try {
    edits[kind]()
  } catch {
    // Many random edits do not fit the tree that they meet.
  }
}

test('any edits to any tree are rolled back byte for byte, and the rollback can be undone', async () => {
  const edits = fc.array(edit, { minLength: 10, maxLength: 40 })
  await fc.assert(
    fc.asyncProperty(edits, edits, async (building, damaging) => {
      const work = workspace()
      for (const step of building) apply(work, step)
      const original = fingerprint(work.root)
      const snapshot = await takeSnapshot(work.store, all)
      for (const step of damaging) apply(work, step)
      const damaged = fingerprint(work.root)

      const { saved, notRestored } = await restoreSnapshot(work.store, loadSnapshot(work.store, snapshot.id), all)
      expect(fingerprint(work.root)).toEqual(original)
      expect(notRestored).toEqual([])
      await restoreSnapshot(work.store, saved, all)
      expect(fingerprint(work.root)).toEqual(damaged)
    }),
    { numRuns: 150 },
  )
})

test('restores large files, names that are not UTF-8, and what a step made unreadable', async () => {
  const { root, at, write, store } = workspace({ big: Buffer.alloc(3 * 2 ** 20, 'xy'), 'd/e/f': '1', g: '2' })
  const odd = Buffer.concat([Buffer.from(at('caf')), Buffer.of(0xe9)])
  fs.writeFileSync(odd, 'latin')
  const original = fingerprint(root)
  const snapshot = await takeSnapshot(store, all)
  fs.rmSync(odd)
  for (const path of ['big', 'd/e/f', 'g']) write(path, 'changed')
  for (const path of ['d/e/f', 'd/e', 'g']) fs.chmodSync(at(path), 0)
  fs.chmodSync(at('d'), 0o400)
  expect((await restoreSnapshot(store, snapshot, all)).notRestored).toEqual([])
  expect(fingerprint(root)).toEqual(original)
})

test('brings back a workspace that was removed whole', async () => {
  const { root, store } = workspace({ 'a/b': '1' })
  const original = fingerprint(root)
  const snapshot = await takeSnapshot(store, all)
  fs.rmSync(root, { recursive: true })
  await restoreSnapshot(store, snapshot, all)
  expect(fingerprint(root)).toEqual(original)
})

test('keeps the owner of what it puts back', async () => {
  if (isRoot) process.seteuid(0)
  // Anyone but root can only choose among their own groups.
  const [uid, gid] = isRoot ? [1234, 5678] : [process.getuid(), process.getgroups().at(-1)]
  const { root, at, store } = workspace({ 'a/b': '1' })
  fs.symlinkSync('b', at('a/link'))
  for (const name of ['a', 'a/b', 'a/link']) fs.lchownSync(at(name), uid, gid)
  const original = fingerprint(root)
  const snapshot = await takeSnapshot(store, all)
  fs.rmSync(at('a'), { recursive: true })
  await restoreSnapshot(store, snapshot, all)
  expect(fingerprint(root)).toEqual(original)
})

test('never writes through a link that leads outside', async () => {
  const outside = workspace({ file: 'theirs', shared: 'theirs' })
  const { at, store } = workspace({ 'folder/file': 'ours', plain: 'ours' })
  const snapshot = await takeSnapshot(store, all)
  fs.rmSync(at('folder'), { recursive: true })
  fs.symlinkSync(outside.root, at('folder'))
  fs.rmSync(at('plain'))
  fs.linkSync(outside.at('shared'), at('plain'))
  const theirs = fingerprint(outside.root)
  await restoreSnapshot(store, snapshot, all)
  expect(fingerprint(outside.root)).toEqual(theirs)
  expect(fs.readFileSync(at('folder/file'), 'utf8')).toBe('ours')
})

test('notices an edit that keeps the size and the modification time of a settled file', async () => {
  const { at, write, store } = workspace({ file: 'one' })
  fs.utimesSync(at('file'), 1000, 1000)
  vi.setSystemTime(Date.now() + 60_000)
  const snapshot = await takeSnapshot(store, all)
  const { ctimeMs } = fs.statSync(at('file'))
  while (fs.statSync(at('file')).ctimeMs === ctimeMs) write('file', 'two')
  fs.utimesSync(at('file'), 1000, 1000)
  await restoreSnapshot(store, snapshot, all)
  expect(fs.readFileSync(at('file'), 'utf8')).toBe('one')
})

test('says what it does not cover, and leaves that alone', async () => {
  const { root, at, write, store } = workspace({ 'cache/x': '1', locked: '1', '.git': 'gitdir: ../main' })
  fs.chmodSync(at('locked'), 0)
  fs.symlinkSync(base, at('out'))
  const coverage = { ...all, exclude: ['cache'] }
  const snapshot = await takeSnapshot(store, coverage)
  expect(notCovered(root, snapshot.tree)).toEqual([
    expect.stringMatching(/^\.git: .*history/),
    'cache: excluded by the configuration',
    'locked: could not be read',
    expect.stringMatching(/^out: .*outside/),
  ])
  write('cache/x', '2')
  write('new/cache/y', '3')
  const { notRestored } = await restoreSnapshot(store, snapshot, coverage)
  expect(notRestored).toEqual([expect.stringMatching(/^new: /), 'new/cache: excluded, so it was left'])
  expect(['cache/x', 'new/cache/y'].map((path) => fs.readFileSync(at(path), 'utf8'))).toEqual(['2', '3'])
})

test('reports a damaged copy instead of writing it over the file', async () => {
  const { at, write, store } = workspace({ file: 'one' })
  const snapshot = await takeSnapshot(store, all)
  fs.writeFileSync(objectPath(store, snapshot.tree.get('file').hash), 'rot')
  write('file', 'two')
  expect((await restoreSnapshot(store, snapshot, all)).notRestored).toEqual(['file: its saved copy is damaged'])
  expect(fs.readFileSync(at('file'), 'utf8')).toBe('two')
})

test('stores again a copy that was left empty, and fails when the store cannot be written', async () => {
  const { write, store } = workspace({ file: 'one' })
  vi.setSystemTime(Date.now() + 60_000)
  const copy = objectPath(store, (await takeSnapshot(store, all)).tree.get('file').hash)
  fs.truncateSync(copy)
  await takeSnapshot(store, all)
  expect(fs.readFileSync(copy, 'utf8')).toBe('one')

  write('file', 'two')
  fs.chmodSync(dirname(copy), 0o500)
  await expect(takeSnapshot(store, all)).rejects.toThrow('EACCES')
})

test('keeps each content once, for the owner only, and prunes all but recent and needed snapshots', async () => {
  const { write, at, store } = workspace({ a: 'same', b: 'same', n: 'first' })
  const first = await takeSnapshot(store, all)
  for (let n = 0; n < 61; n++) {
    write('n', `${n}`)
    await takeSnapshot(store, all)
  }
  await prune(store, first.id)
  expect(snapshotIds(store)).toHaveLength(31)
  expect(objectNames(store)).toHaveLength(32)
  for (const name of ['', ...fs.readdirSync(join(base, 'store'), { recursive: true })]) {
    expect(fs.statSync(join(base, 'store', name)).mode & 0o077).toBe(0)
  }
  await restoreSnapshot(store, loadSnapshot(store, first.id), all)
  expect(fs.readFileSync(at('n'), 'utf8')).toBe('first')
})

test('refuses a store inside the workspace, and a workspace over the limit', async () => {
  const { root, at, store } = workspace({ video: 'x'.repeat(100) })
  expect(() => openStore(at('.snapshots'), root)).toThrow('outside the workspace')
  await expect(takeSnapshot(store, { ...all, maxBytes: 99 })).rejects.toThrow(/video.*exclude/)
})

test('describes changes without secrets, and counts those in git and packages', async () => {
  const { write, store } = workspace({ 'a.txt': 'one\n', '.env': 'KEY=old', '.git/HEAD': '1' })
  const before = await takeSnapshot(store, all)
  for (const path of ['a.txt', '.git/HEAD']) write(path, 'two\n')
  write('.env', 'KEY=new')
  const description = describeChanges(store, before.tree, (await takeSnapshot(store, all)).tree, 5000)
  expect(description).toContain('-one\n+two')
  expect(description).toContain('=== .env')
  expect(description).toContain('.git/: 1 entries changed')
  expect(description).not.toContain('KEY')
})
