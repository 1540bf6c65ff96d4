// The rules for what a command may do to a path.
import { isOption, type Argument, type Site } from './call.ts'
import type { Place } from './scope.ts'

type Use = 'name' | 'write' | 'remove'

const OUTSIDE = 'is outside the workspace'
const GIT = "is git's own data"
const FORBIDDEN: Record<Use, Partial<Record<Place, string>>> = {
  name: { outside: OUTSIDE },
  write: { outside: OUTSIDE, git: GIT },
  remove: { outside: OUTSIDE, stream: OUTSIDE, git: GIT, root: 'is the whole workspace' },
}
/** Each part of a path costs a system call, and no system takes a longer one. */
const MAX_PATH = 4096

/** Where `target` leads from each folder that the shell may be in, or nothing if that cannot be told. */
export function placesOf(site: Site, target: Argument, followLast = true): Place[] | undefined {
  if (target === undefined || target.length > MAX_PATH) return undefined
  return site.folders.map((folder) => {
    site.spend(target.split('/').length + folder.length / 100)
    return site.scope.place(folder, target, followLast)
  })
}

export function checkPath(site: Site, target: Argument, use: Use): void {
  // Removing a link leaves its target alone.
  const faults = placesOf(site, target, use !== 'remove')?.map((place) => FORBIDDEN[use][place])
  if (!faults) {
    site.ask({ en: 'a path or argument is only known when the command runs', zh: '路径或参数要到运行时才能确定' })
    return
  }
  const fault = faults.find(Boolean)
  if (faults.every(Boolean)) site.refuse(`${target} ${fault}`)
  else if (fault)
    site.ask({
      en: `${target} ${fault} if an earlier cd fails or is skipped`,
      zh: `如果前面的 cd 失败或被跳过，${target} 会超出允许操作的范围`,
    })
}

/** For a program whose arguments may be anything: whatever reads as a path, also in `--out=PATH` or `-oPATH`. */
export function checkNamedPaths(site: Site, args: readonly Argument[]): void {
  for (const arg of args) {
    const value = arg?.replace(/^[\w.-]+=/, '')
    const target = isOption(value) ? value.slice(2) : value
    const isText = target !== undefined && (target.length > MAX_PATH || !site.scope.mayBePath(target))
    if (!isText) checkPath(site, target?.replace(/^(?:@|file:\/\/)/, ''), 'name')
  }
}
