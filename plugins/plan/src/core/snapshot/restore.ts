// Puts a workspace back to a snapshot. The present state is saved first and only what was saved is
// ever removed, so a restore can itself be undone. Success is judged by looking again afterwards.
import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { causeOf } from '../errors.ts'
import { pace } from './pace.ts'
import type { Coverage } from './scan.ts'
import { copyHashed, objectPath, type Store } from './store.ts'
import { takeSnapshot } from './take.ts'
import { compare, isUnder, locate, parentOf, readable } from './tree.ts'
import type { Change, Entry, FileEntry, Owner, Snapshot, Tree } from './tree.ts'

export interface Restoration {
  /** The state just before the restore. */
  saved: Snapshot
  reverted: string[]
  /** Each path that still differs, with the cause. */
  notRestored: string[]
}

const isSkipped = (entry: Entry | undefined, reason: string) => entry?.kind === 'skipped' && entry.reason === reason

/** A step may have taken away the owner's right to read, and what cannot be read cannot be saved. */
async function saveUnlocked(store: Store, target: Tree, coverage: Coverage): Promise<Snapshot> {
  const tried = new Set<string>()
  for (;;) {
    const saved = await takeSnapshot(store, coverage)
    const locked = compare(target, saved.tree)
      .filter(({ after }) => isSkipped(after, 'unreadable'))
      .flatMap(({ path }) => [parentOf(path), path])
      .filter((path) => !tried.has(path))
    if (locked.length === 0) return saved
    for (const path of locked) {
      tried.add(path)
      allowOwner(locate(store.root, path))
    }
  }
}

function allowOwner(location: Buffer): void {
  try {
    const stats = fs.lstatSync(location)
    const needed = stats.isDirectory() ? 0o700 : 0o400
    if (!stats.isSymbolicLink() && (stats.mode & needed) !== needed) fs.chmodSync(location, stats.mode | needed)
  } catch {
    // Someone else's file: the change that needed this fails next, and is reported.
  }
}

/** Comes before the mode, because a change of owner clears the set-id bits. */
function giveBack(location: Buffer, { uid, gid }: Owner): void {
  try {
    fs.lchownSync(location, uid, gid)
  } catch {
    // Only root can give a file away. The content is still restored, and the second look reports the rest.
  }
}

/** Makes way for the old entry. A file is not removed for a file, so that it survives a failed copy. */
function clear(location: Buffer, { before, after }: Change): void {
  if (!after || (before?.kind === after.kind && after.kind !== 'link')) return
  if (after.kind === 'skipped' && after.reason !== 'special') throw new Error(`${after.reason}, so it was left`)
  if (after.kind === 'folder') fs.rmdirSync(location)
  else fs.unlinkSync(location)
}

/** Never writes in place: that would also change hard links to the file, which may lie outside the workspace. */
async function putFile(store: Store, path: string, file: FileEntry): Promise<void> {
  const draft = locate(store.root, `${parentOf(path)}/.viva-${randomUUID()}`)
  try {
    if (file.twin === undefined) {
      const hash = await copyHashed(objectPath(store, file.hash), draft, file.size)
      if (hash !== file.hash) throw new Error('its saved copy is damaged')
      giveBack(draft, file)
      fs.chmodSync(draft, file.mode)
      fs.utimesSync(draft, new Date(), file.mtimeMs / 1000)
    } else {
      fs.linkSync(locate(store.root, file.twin), draft)
    }
    fs.renameSync(draft, locate(store.root, path))
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

async function put(store: Store, { path, before, after }: Change): Promise<void> {
  const location = locate(store.root, path)
  if (before?.kind === 'file') await putFile(store, path, before)
  if (before?.kind === 'link') {
    fs.symlinkSync(Buffer.from(before.target, 'latin1'), location)
    giveBack(location, before)
  }
  if (before?.kind === 'folder' && after?.kind !== 'folder') fs.mkdirSync(location, 0o700)
}

/** Replacing a file cuts its hard links, so they are made again even where they look unchanged. */
function withTwins(changes: Change[], target: Tree, present: Tree): Change[] {
  const changed = new Set(changes.map(({ path }) => path))
  const isTwin = ({ before }: Change) => before?.kind === 'file' && before.twin !== undefined
  const cut = [...target]
    .filter(([path, entry]) => entry.kind === 'file' && entry.twin && changed.has(entry.twin) && !changed.has(path))
    .map(([path, before]) => ({ path, before, after: present.get(path) }))
  return [...changes.filter((change) => !isTwin(change)), ...changes.filter(isTwin), ...cut]
}

export async function restoreSnapshot(store: Store, target: Snapshot, coverage: Coverage): Promise<Restoration> {
  const saved = await saveUnlocked(store, target.tree, coverage)
  const changes = withTwins(compare(target.tree, saved.tree), target.tree, saved.tree)
  const causes = new Map<string, string>()
  const rest = pace()
  const attempt = async (path: string, work: (location: Buffer) => void | Promise<void>) => {
    await rest()
    try {
      await work(locate(store.root, path))
    } catch (error) {
      causes.set(path, causeOf(error))
    }
  }
  // Where a link could not be cleared, a write below it would land outside the workspace.
  const isReachable = (path: string) => !isUnder(path, (above) => causes.has(above))

  const touched = [...new Set(changes.flatMap(({ path }) => [parentOf(path), path]))].sort()
  for (const path of touched) if (saved.tree.get(path)?.kind === 'folder') allowOwner(locate(store.root, path))
  for (const change of changes.toSorted((a, b) => b.path.length - a.path.length)) {
    await attempt(change.path, (location) => clear(location, change))
  }
  for (const change of changes) if (isReachable(change.path)) await attempt(change.path, () => put(store, change))
  for (const path of touched.toReversed()) {
    const entry = target.tree.get(path)
    if (entry?.kind !== 'folder' || !isReachable(path)) continue
    await attempt(path, (folder) => {
      giveBack(folder, entry)
      fs.chmodSync(folder, entry.mode)
    })
  }

  const left = compare(target.tree, (await takeSnapshot(store, coverage)).tree)
  const differing = new Set(left.map(({ path }) => path))
  return {
    saved,
    reverted: changes.filter(({ path }) => !differing.has(path)).map(({ path }) => readable(path)),
    notRestored: [...differing].map((path) => `${readable(path)}: ${causes.get(path) ?? 'still differs'}`),
  }
}
