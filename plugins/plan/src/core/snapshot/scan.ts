import { lstatSync, readdirSync, readlinkSync, type Stats } from 'node:fs'
import { hasCode } from '../errors.ts'
import { pace } from './pace.ts'
import { locate, readable, type Entry, type FileEntry, type Tree } from './tree.ts'

export interface Coverage {
  /** Names, or paths from the workspace's root, to leave out. */
  exclude: readonly string[]
  /** Without it, there is no limit on size or count. */
  maxBytes?: number
}

const MAX_ENTRIES = 1_000_000

/** Records why a path could not be read. One that vanished meanwhile is simply absent. */
export function noteUnreadable(tree: Tree, path: string, error: unknown): void {
  if (hasCode(error, 'ENOENT')) tree.delete(path)
  else if (hasCode(error, 'EACCES', 'EPERM', 'EBUSY')) tree.set(path, { kind: 'skipped', reason: 'unreadable' })
  else throw error
}

function entryOf(location: Buffer, stats: Stats): Entry {
  const { size, mtimeMs, ctimeMs, ino: inode, uid, gid } = stats
  const mode = stats.mode & 0o7777
  if (stats.isFile()) return { kind: 'file', uid, gid, mode, size, mtimeMs, ctimeMs, inode, hash: '' }
  if (stats.isDirectory()) return { kind: 'folder', uid, gid, mode }
  if (stats.isSymbolicLink()) return { kind: 'link', uid, gid, target: readlinkSync(location, 'latin1') }
  return { kind: 'skipped', reason: 'special' }
}

/** Lists everything under `root` without following links or reading content, so hashes are still empty. */
export async function scan(root: string, coverage: Coverage, signal?: AbortSignal): Promise<Tree> {
  const excluded = new Set(coverage.exclude.map((name) => Buffer.from(name).toString('latin1')))
  const tree: Tree = new Map()
  const firstNames = new Map<string, string>()
  const rest = pace(signal)
  let bytes = 0

  function noteTwin(path: string, location: Buffer, file: FileEntry): void {
    // Windows file ids do not fit a double.
    const { dev, ino } = lstatSync(location, { bigint: true })
    file.twin = firstNames.get(`${dev} ${ino}`)
    if (file.twin === undefined) firstNames.set(`${dev} ${ino}`, path)
  }

  /** Adds the entry, and gives the names inside it. */
  function add(path: string): string[] {
    const location = locate(root, path)
    try {
      const stats = lstatSync(location)
      const entry = entryOf(location, stats)
      tree.set(path, entry)
      if (entry.kind === 'file') {
        bytes += entry.size
        if (stats.nlink > 1) noteTwin(path, location, entry)
      }
      return entry.kind === 'folder' ? readdirSync(location, 'latin1').sort() : []
    } catch (error) {
      noteUnreadable(tree, path, error)
      return []
    }
  }

  async function visit(path: string): Promise<void> {
    await rest()
    const names = add(path)
    if (coverage.maxBytes !== undefined && (bytes > coverage.maxBytes || tree.size > MAX_ENTRIES)) {
      throw new Error(
        `The workspace passes ${Math.round(coverage.maxBytes / 2 ** 20)} MB or ${MAX_ENTRIES} entries at ` +
          `${readable(path)}. List large folders under "exclude", or raise "maxSnapshotMegabytes".`,
      )
    }
    for (const name of names) {
      const child = path === '' ? name : `${path}/${name}`
      if (excluded.has(name) || excluded.has(child)) tree.set(child, { kind: 'skipped', reason: 'excluded' })
      else await visit(child)
    }
  }

  await visit('')
  return tree
}
