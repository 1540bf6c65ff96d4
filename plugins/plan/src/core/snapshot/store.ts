// One workspace's snapshots: `objects/` holds each content once under its hash, and `snapshots/`
// one listing for each snapshot. Only the owner can read them. Callers hold the workspace's lock.
import { createHash, randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { isInside, realPath } from '../real-path.ts'
import { pace } from './pace.ts'
import type { Entry, Snapshot } from './tree.ts'

const KEPT_SNAPSHOTS = 60
export const KEPT_MS = 30 * 24 * 3600_000
const STREAM_ABOVE_BYTES = 2 ** 20

export interface Store {
  /** The workspace, with links resolved. */
  root: string
  folder: string
}

const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex')
const listingPath = (store: Store, id: string) => join(store.folder, 'snapshots', id)
export const objectPath = (store: Store, hash: string): string => join(store.folder, 'objects', hash)
const draftPath = (store: Store) => objectPath(store, 'draft')
export const objectNames = (store: Store): string[] => fs.readdirSync(join(store.folder, 'objects'))

export function openStore(home: string, workspace: string): Store {
  const root = realPath(workspace)
  if (isInside(root, realPath(home))) {
    throw new Error(
      `Snapshots must be kept outside the workspace, but ${home} is inside ${root}. ` +
        'Work in a project folder, or set "snapshotPath".',
    )
  }
  const folder = join(home, sha256(root).slice(0, 32))
  for (const part of ['objects', 'snapshots']) fs.mkdirSync(join(folder, part), { recursive: true, mode: 0o700 })
  return { root, folder }
}

/** A crash leaves the old content or the new, never a part. */
export function writeWhole(store: Store, path: string, content: string): void {
  fs.writeFileSync(draftPath(store), content, { mode: 0o600, flush: true })
  fs.renameSync(draftPath(store), path)
}

/** Copies a file and gives the hash of exactly the bytes written, even if the source is changing. */
export async function copyHashed(from: fs.PathLike, to: fs.PathLike, size: number, signal?: AbortSignal) {
  if (size <= STREAM_ABOVE_BYTES) {
    const content = fs.readFileSync(from)
    fs.writeFileSync(to, content, { mode: 0o600 })
    return sha256(content)
  }
  const hash = createHash('sha256')
  const source = fs.createReadStream(from, { highWaterMark: STREAM_ABOVE_BYTES })
  source.on('data', (chunk) => hash.update(chunk))
  await pipeline(source, fs.createWriteStream(to, { mode: 0o600 }), { signal })
  return hash.digest('hex')
}

/** The size is compared because a power cut can leave a copy empty. */
export function hasContent(store: Store, hash: string, size: number): boolean {
  return fs.statSync(objectPath(store, hash), { throwIfNoEntry: false })?.size === size
}

/** Stores a file's content, unless it is there already, and gives its hash. */
export async function addContent(store: Store, file: Buffer, size: number, signal?: AbortSignal): Promise<string> {
  const content = size <= STREAM_ABOVE_BYTES ? fs.readFileSync(file) : undefined
  const hash = content ? sha256(content) : await copyHashed(file, draftPath(store), size, signal)
  if (content && hasContent(store, hash, content.length)) return hash
  if (content) fs.writeFileSync(draftPath(store), content, { mode: 0o600 })
  fs.renameSync(draftPath(store), objectPath(store, hash))
  return hash
}

/** Oldest first. */
export function snapshotIds(store: Store): string[] {
  return fs.readdirSync(join(store.folder, 'snapshots')).sort()
}

export function saveSnapshot(store: Store, { startedAt, tree }: Omit<Snapshot, 'id'>): Snapshot {
  const id = `${new Date().toISOString().replaceAll(/[-:.]/g, '')}-${randomUUID().slice(0, 4)}`
  writeWhole(store, listingPath(store, id), JSON.stringify({ startedAt, entries: [...tree] }))
  return { id, startedAt, tree }
}

export function loadSnapshot(store: Store, id: string): Snapshot {
  const ids = snapshotIds(store)
  if (!ids.includes(id)) throw new Error(`There is no snapshot ${id}. This workspace has: ${ids.join(', ') || 'none'}.`)
  const listing = fs.readFileSync(listingPath(store, id), 'utf8')
  const { startedAt, entries } = JSON.parse(listing) as { startedAt: number; entries: [string, Entry][] }
  return { id, startedAt, tree: new Map(entries) }
}

/** Drops old snapshots, other than `needed`. */
export async function prune(store: Store, needed?: string): Promise<void> {
  const ids = snapshotIds(store)
  const isOld = (id: string) => Date.now() - fs.statSync(listingPath(store, id)).mtimeMs > KEPT_MS
  // Sweeping reads every listing, so the count is halved at once instead of trimmed on every run.
  const surplus = ids.length > KEPT_SNAPSHOTS ? ids.length - KEPT_SNAPSHOTS / 2 : 0
  const dropped = ids.filter((id, position) => id !== needed && (position < surplus || isOld(id)))
  if (dropped.length === 0) return
  for (const id of dropped) fs.rmSync(listingPath(store, id))
  await sweep(store)
}

/** Drops the content that no snapshot refers to. */
export async function sweep(store: Store): Promise<void> {
  const rest = pace()
  const unused = new Set(objectNames(store))
  for (const id of snapshotIds(store)) {
    await rest()
    for (const entry of loadSnapshot(store, id).tree.values()) if (entry.kind === 'file') unused.delete(entry.hash)
  }
  for (const hash of unused) {
    await rest()
    fs.rmSync(objectPath(store, hash))
  }
}
