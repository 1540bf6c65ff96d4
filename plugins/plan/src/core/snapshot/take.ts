import { renameSync } from 'node:fs'
import { pace } from './pace.ts'
import { noteUnreadable, scan, type Coverage } from './scan.ts'
import {
  copyHashed,
  loadSnapshot,
  objectNames,
  objectPath,
  saveSnapshot,
  snapshotIds,
  sweep,
  type Store,
} from './store.ts'
import { locate, type FileEntry, type Snapshot, type Tree } from './tree.ts'

/** File times can be this coarse, so a file written this close to a snapshot may change again unnoticed. */
const CLOCK_TICK_MS = 2000

/** The hash from the previous snapshot, if the file cannot have changed. A program can forge mtime, but not ctime. */
function knownHash(previous: Snapshot | undefined, path: string, file: FileEntry): string | undefined {
  const known = previous?.tree.get(path)
  if (!previous || known?.kind !== 'file' || known.ctimeMs > previous.startedAt - CLOCK_TICK_MS) return undefined
  const unchanged = (['size', 'inode', 'mtimeMs', 'ctimeMs'] as const).every((field) => known[field] === file[field])
  return unchanged ? known.hash : undefined
}

async function storeContents(store: Store, tree: Tree, signal?: AbortSignal): Promise<void> {
  const latest = snapshotIds(store).at(-1)
  const previous = latest === undefined ? undefined : loadSnapshot(store, latest)
  const stored = new Set(objectNames(store))
  const draft = objectPath(store, 'draft')
  const rest = pace(signal)

  for (const [path, entry] of tree) {
    if (entry.kind !== 'file') continue
    entry.hash = knownHash(previous, path, entry) ?? ''
    if (stored.has(entry.hash)) continue
    await rest()
    try {
      entry.hash = await copyHashed(locate(store.root, path), draft, entry.size, signal)
    } catch (error) {
      // A fault on the store's side must fail the snapshot, not pass for a file that is gone.
      if (error instanceof Error && 'path' in error && error.path === draft) throw error
      noteUnreadable(tree, path, error)
      continue
    }
    renameSync(draft, objectPath(store, entry.hash))
    stored.add(entry.hash)
  }
}

/** Saves the workspace as it is. Only what changed since the last snapshot is read. */
export async function takeSnapshot(store: Store, coverage: Coverage, signal?: AbortSignal): Promise<Snapshot> {
  const startedAt = Date.now()
  const tree = await scan(store.root, coverage, signal)
  try {
    await storeContents(store, tree, signal)
    return saveSnapshot(store, { startedAt, tree })
  } catch (error) {
    // The cause may be a full disk.
    await sweep(store)
    throw error
  }
}
