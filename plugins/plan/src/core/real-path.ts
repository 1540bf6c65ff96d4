import { realpathSync } from 'node:fs'
import path from 'node:path'

/** Where a path leads once links are followed. Its last parts need not exist yet. */
export function realPath(location: string): string {
  try {
    return realpathSync.native(location)
  } catch {
    const parent = path.dirname(location)
    return parent === location ? location : path.join(realPath(parent), path.basename(location))
  }
}

/** Whether `location` is `folder` or lies below it. */
export function isInside(folder: string, location: string, paths: typeof path.posix = path): boolean {
  const relative = paths.relative(folder, location)
  return relative.split(paths.sep)[0] !== '..' && !paths.isAbsolute(relative)
}
