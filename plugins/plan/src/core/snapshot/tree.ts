// A workspace as a map from path to entry. A path is relative, joined with `/`, and holds one
// character for each byte of the name, because file names need not be valid UTF-8. The root is ``.

export interface Owner {
  uid: number
  gid: number
}

export interface FileEntry extends Owner {
  kind: 'file'
  mode: number
  size: number
  mtimeMs: number
  ctimeMs: number
  inode: number
  /** SHA-256 of the content, and its name in the store. */
  hash: string
  /** An earlier path that is a hard link to the same file. */
  twin?: string
}

export type Entry =
  | FileEntry
  | (Owner & { kind: 'folder'; mode: number })
  | (Owner & { kind: 'link'; target: string })
  | { kind: 'skipped'; reason: 'excluded' | 'unreadable' | 'special' }

/** A folder always comes before what it holds. */
export type Tree = Map<string, Entry>

export interface Snapshot {
  id: string
  startedAt: number
  tree: Tree
}

export interface Change {
  path: string
  before: Entry | undefined
  after: Entry | undefined
}

export const readable = (path: string): string => Buffer.from(path, 'latin1').toString() || '.'
export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))

export function locate(root: string, path: string): Buffer {
  return Buffer.concat([Buffer.from(root), Buffer.from(path && `/${path}`, 'latin1')])
}

/** Whether `path`, or a folder above it, passes `test`. */
export function isUnder(path: string, test: (path: string) => boolean): boolean {
  return test(path) || (path !== '' && isUnder(parentOf(path), test))
}

function essence(entry: Entry | undefined): string {
  switch (entry?.kind) {
    case 'file':
      return `file ${entry.uid}:${entry.gid} ${entry.mode} ${entry.hash} ${entry.twin ?? ''}`
    case 'folder':
      return `folder ${entry.uid}:${entry.gid} ${entry.mode}`
    case 'link':
      return `link ${entry.uid}:${entry.gid} ${entry.target}`
    default:
      return entry?.kind ?? 'absent'
  }
}

/** What differs, folders before their contents. Nothing can be said of what `before` skipped. */
export function compare(before: Tree, after: Tree): Change[] {
  const skipped = (path: string) => before.get(path)?.kind === 'skipped'
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => essence(before.get(path)) !== essence(after.get(path)) && !isUnder(path, skipped))
    .sort()
    .map((path) => ({ path, before: before.get(path), after: after.get(path) }))
}
