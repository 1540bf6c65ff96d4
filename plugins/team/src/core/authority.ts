// Comparing permissions. Whatever cannot be shown to be less counts as more.
import { isAbsolute, relative, sep } from 'node:path'
import type { Permission } from './host.ts'

const sandboxes = ['read-only', 'workspace-write', 'danger-full-access']

/** Presets with the same sandbox can differ in ways that cannot be seen here, such as a review of each call. */
export function isWithin(permission: Permission, limit: Permission): boolean {
  const rank = sandboxes.indexOf(permission.sandbox)
  if (rank >= 0 && rank < sandboxes.indexOf(limit.sandbox)) return true
  return (
    permission.preset === limit.preset && permission.sandbox === limit.sandbox && permission.approval === limit.approval
  )
}

/** Whether a conversation in `folder` could write where its creator cannot. Both paths are real paths. */
export function widensWrites(
  folder: string,
  permission: Permission,
  creatorFolder: string,
  creator: Permission,
): boolean {
  if (permission.sandbox === 'read-only' || creator.sandbox === 'danger-full-access') return false
  const path = relative(creatorFolder, folder)
  return path.split(sep)[0] === '..' || isAbsolute(path)
}
