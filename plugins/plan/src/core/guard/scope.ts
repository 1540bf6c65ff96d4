import { existsSync, lstatSync, readlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import { isInside, realPath } from '../real-path.ts'

export const DRIVE = /^[a-z]:(?:[\\/]|$)/i
const STREAM = /^\/dev\/(?:null|zero|u?random|std(?:in|out|err)|fd\/\d+)$/

/** Systems give up on a path at about this many. */
const MAX_LINKS = 40

export type Place = 'outside' | 'root' | 'git' | 'inside' | 'stream'

/** The folder that commands must stay in. Its spelling decides whether paths follow Windows' rules. */
export class Scope {
  readonly root: string
  readonly home = homedir()
  readonly #paths: typeof path.posix
  /** Links can be followed only where the paths are this machine's. */
  readonly #isLocal: boolean

  constructor(root: string) {
    this.#paths = DRIVE.test(root) || root.startsWith('\\\\') ? path.win32 : path.posix
    this.#isLocal = this.#paths.sep === path.sep
    this.root = this.#isLocal ? realPath(path.resolve(root)) : this.#paths.resolve(root)
  }

  /** Goes part by part, as the system does: `link/..` is the parent of the link's target, which need not exist. */
  resolve(folder: string, target: string, followLast = true, links = { left: MAX_LINKS }): string {
    const paths = this.#paths
    const { root } = paths.parse(target)
    const parts = target.slice(root.length).split(paths === path.win32 ? /[\\/]/ : '/')
    let location = root ? paths.resolve(folder, root) : folder
    for (const [index, part] of parts.entries()) {
      const next = paths.join(location, part)
      const follows = this.#isLocal && links.left > 0 && (followLast || index < parts.length - 1)
      const link = follows ? linkAt(next) : undefined
      if (link !== undefined) links.left -= 1
      location = link === undefined ? next : this.resolve(location, link, true, links)
    }
    return location
  }

  place(folder: string, target: string, followLast = true): Place {
    if (STREAM.test(target)) return 'stream'
    if (DRIVE.test(target) && (this.#paths === path.posix || target.length === 2)) return 'outside'
    const location = this.resolve(folder, target, followLast)
    if (!isInside(this.root, location, this.#paths)) return 'outside'
    const parts = this.#paths.relative(this.root, location).split(this.#paths.sep)
    if (parts.some(mayBeGit)) return 'git'
    return /^(?:\*\*\/)?\**$/.test(parts.join('/')) ? 'root' : 'inside'
  }

  /** `/api/users` is as likely a route or a pattern as a path, unless there is an `/api`. */
  mayBePath(word: string): boolean {
    const top = /^\/[^/*?[]+(?=\/|$)/.exec(word)?.[0]
    return top === undefined || existsSync(top)
  }
}

function linkAt(location: string): string | undefined {
  try {
    return lstatSync(location, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(location) : undefined
  } catch {
    // Text that is too long for a name, or lies below a file, is no link.
    return undefined
  }
}

/** A wildcard matches a leading dot only when the pattern has one. */
function mayBeGit(name: string): boolean {
  return /^\.(?:git$|(?:g|gi|git)?(?:\*+t?$|[?[]))/i.test(name)
}
