import { pace } from './pace.ts'
import { noteUnreadable, scan, type Coverage } from './scan.ts'
import { addContent, hasContent, loadSnapshot, saveSnapshot, snapshotIds, sweep, type Store } from './store.ts'
import { locate, type FileEntry, type Snapshot, type Tree } from './tree.ts'

/** A file written within one tick of a snapshot may change again unnoticed. Some file systems tick in seconds. */
const tickMs = ({ ctimeMs }: FileEntry) => (ctimeMs % 1000 === 0 ? 2000 : 100)

/** The hash from the previous snapshot, if the file cannot have changed. A program can forge mtime, but not ctime. */
function knownHash(previous: Snapshot | undefined, path: string, file: FileEntry): string | undefined {
  const known = previous?.tree.get(path)
  if (!previous || known?.kind !== 'file' || known.ctimeMs > previous.startedAt - tickMs(known)) return undefined
  const unchanged = (['size', 'inode', 'mtimeMs', 'ctimeMs'] as const).every((field) => known[field] === file[field])
  return unchanged ? known.hash : undefined
}

async function storeContents(store: Store, tree: Tree, signal?: AbortSignal): Promise<void> {
  const latest = snapshotIds(store).at(-1)
  const previous = latest === undefined ? undefined : loadSnapshot(store, latest)
  const rest = pace(signal)

  for (const [path, entry] of tree) {
    if (entry.kind !== 'file') continue
    await rest()
    const known = knownHash(previous, path, entry)
    try {
      const isStored = known !== undefined && hasContent(store, known, entry.size)
      entry.hash = isStored ? known : await addContent(store, locate(store.root, path), entry.size, signal)
    } catch (error) {
      // A fault on the store's side must fail the snapshot, not pass for a file that is gone.
      if (error instanceof Error && 'path' in error && String(error.path).startsWith(store.folder)) throw error
      noteUnreadable(tree, path, error)
    }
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
