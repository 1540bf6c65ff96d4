import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { structuredPatch } from 'diff'
import { fit } from '../../../../roundtable/src/core/fit.ts'
import { objectPath, type Store } from './store.ts'
import { compare, readable, type Change, type Entry, type Tree } from './tree.ts'

const MAX_FILES = 100
const MAX_TEXT_BYTES = 2 ** 19
const MAX_EDITS = 2000
const BULK = /^(?:.*?\/)?(?:\.git|node_modules|\.venv|__pycache__)(?=\/)/
/** A snapshot holds ignored files too, and the description goes to a model. */
const SECRET =
  /(?:^|\/)(?:\.env[^/]*|\.(?:npmrc|netrc|pypirc)|id_\w+|\.?(?:credentials|secrets?)(?:\.\w+)?)$|\.(?:env|pem|key)$/i

function summary(entry: Entry | undefined): string {
  if (!entry) return 'absent'
  if (entry.kind === 'link') return `link to ${readable(entry.target)}`
  if (entry.kind === 'skipped') return entry.reason
  const mode = `mode ${entry.mode.toString(8)}`
  return entry.kind === 'file' ? `file of ${entry.size} bytes, ${mode}` : `folder, ${mode}`
}

function textOf(store: Store, entry: Entry | undefined): string | undefined {
  if (entry?.kind !== 'file') return ''
  if (entry.size > MAX_TEXT_BYTES) return undefined
  const content = readFileSync(objectPath(store, entry.hash))
  return isUtf8(content) && !content.includes(0) ? content.toString() : undefined
}

function patchOf(store: Store, { path, before, after }: Change): string[] {
  if (SECRET.test(path)) return ['(content withheld: it may hold secrets)']
  const [from, to] = [textOf(store, before), textOf(store, after)]
  if (from === undefined || to === undefined) return ['(binary or large)']
  const patch = structuredPatch('', '', from, to, '', '', { context: 3, maxEditLength: MAX_EDITS })
  if (!patch) return ['(too many edits to list; the new content follows)', to]
  return patch.hunks.flatMap(({ oldStart, newStart, lines }) => [`@@ -${oldStart} +${newStart} @@`, ...lines])
}

/** A diff between two snapshots for a model to read, in about `room` characters. */
export function describeChanges(store: Store, before: Tree, after: Tree, room: number): string {
  const groups = Map.groupBy(compare(before, after), ({ path }) => BULK.exec(path)?.[0])
  const own = groups.get(undefined) ?? []
  const patches = own.slice(0, MAX_FILES).map((change) => {
    const heading = `=== ${readable(change.path)}: ${summary(change.before)} -> ${summary(change.after)}`
    return [heading, ...patchOf(store, change)].join('\n')
  })
  const counts = [...groups].flatMap(([folder, { length }]) =>
    folder === undefined ? [] : `=== ${readable(folder)}/: ${length} entries changed`,
  )
  const more = own.length > MAX_FILES ? [`=== and ${own.length - MAX_FILES} more changes`] : []
  return (
    fit([...patches, counts.join('\n'), ...more], room)
      .join('\n')
      .trim() || 'Nothing changed.'
  )
}
