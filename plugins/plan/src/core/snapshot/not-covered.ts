import { join } from 'node:path'
import { isInside, realPath } from '../real-path.ts'
import { readable, type Entry, type Tree } from './tree.ts'

const REASONS = {
  excluded: 'excluded by the configuration',
  unreadable: 'could not be read',
  special: 'a socket, pipe or device',
}

function gapAt(root: string, path: string, entry: Entry): string | undefined {
  if (entry.kind === 'skipped') return REASONS[entry.reason]
  if (entry.kind === 'link' && !isInside(root, realPath(join(root, readable(path))))) {
    return 'the link is covered, but not what it points to outside the workspace'
  }
  if (path === '.git' && entry.kind === 'file') return "this checkout's git history and index lie outside the workspace"
  return undefined
}

/** Each path at which a rollback to this tree cannot undo a change, with the reason. */
export function notCovered(root: string, tree: Tree): string[] {
  return [...tree].flatMap(([path, entry]) => {
    const gap = gapAt(root, path, entry)
    return gap ? `${readable(path)}: ${gap}` : []
  })
}
