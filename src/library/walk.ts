import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import type { ProblemRecord } from '../problem.ts'
import { libraryLimits } from './limits.ts'
import { cannotOpen, holdsSecret, linkNotFollowed, tooManyFiles } from './problems.ts'
import { hasSecretName } from './secrets.ts'

export interface Listing {
  files: string[]
  leftOut: { path: string; problem: ProblemRecord }[]
  unreadable: { path: string; problem: ProblemRecord }[]
}

interface Rules {
  folder: string
  patterns: Ignore
}

/** Other people's code, hidden files and Office's lock files. */
const neverOwnMaterial =
  /^(?:\.|~\$)|^(?:node_modules|bower_components|vendor|venv|site-packages|__pycache__|__MACOSX)$/

async function rulesIn(folder: string, file = '.gitignore'): Promise<Rules[]> {
  const text = await readFile(join(folder, file), 'utf8').catch(() => null)
  return text === null ? [] : [{ folder, patterns: ignore().add(text) }]
}

/** The rules that reach a folder from the repository around it, outermost first. */
async function inheritedRules(root: string): Promise<Rules[]> {
  const above: string[] = []
  let top = root
  while (!existsSync(join(top, '.git'))) {
    if (top === dirname(top)) return []
    top = dirname(top)
    above.unshift(top)
  }
  const rules = await Promise.all([rulesIn(top, '.git/info/exclude'), ...above.map((folder) => rulesIn(folder))])
  return rules.flat()
}

/** As in Git, the innermost rule that speaks of a path decides. */
function isIgnored(rules: Rules[], path: string, isFolder: boolean): boolean {
  const verdicts = rules.map(({ folder, patterns }) =>
    patterns.test(relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : '')),
  )
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false
}

/** The files under a folder that may be read, in order. It follows no link, and never enters `excluded`. */
export async function walk(root: string, excluded: string, signal?: AbortSignal): Promise<Listing> {
  const listing: Listing = { files: [], leftOut: [], unreadable: [] }

  async function visit(folder: string, outer: Rules[]): Promise<void> {
    signal?.throwIfAborted()
    if (folder === excluded) return
    const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
      listing.unreadable.push({ path: folder, problem: cannotOpen(folder, error).toRecord() })
      return []
    })
    const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile())
    const rules = hasRules ? [...outer, ...(await rulesIn(folder))] : outer
    for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name)
      if (entry.isFile() && hasSecretName(path)) listing.leftOut.push({ path, problem: holdsSecret().toRecord() })
      else if (neverOwnMaterial.test(entry.name) || isIgnored(rules, path, entry.isDirectory())) continue
      else if (entry.isSymbolicLink()) listing.leftOut.push({ path, problem: linkNotFollowed })
      else if (entry.isDirectory()) await visit(path, rules)
      else if (entry.isFile() && listing.files.push(path) > libraryLimits.files) throw tooManyFiles()
    }
  }

  await visit(root, await inheritedRules(root))
  return listing
}
