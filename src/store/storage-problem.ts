import { Problem } from '../problem.ts'
import type { Home } from './home.ts'

const storageCodes = new Set([
  'ERR_SQLITE_ERROR',
  'EACCES',
  'EPERM',
  'EROFS',
  'ENOSPC',
  'EDQUOT',
  'ENOTDIR',
  'EEXIST',
  'EFBIG',
])

/** A full disk, a read-only folder or a damaged database, in the user's terms; null for any other error. */
export function storageProblem(home: Pick<Home, 'path'>, error: unknown): Problem | null {
  if (!(error instanceof Error && 'code' in error && storageCodes.has(String(error.code)))) return null
  const text = {
    en: `Cannot use the data folder ${home.path} (${error.message}). Check its permissions and free space, or set VIVA_HOME to another folder.`,
    zh: `无法使用数据目录 ${home.path}（${error.message}）。请检查权限和剩余空间，或用 VIVA_HOME 指定其他目录。`,
  }
  return new Problem('storage', text, 'unavailable')
}

export function asProblem(home: Pick<Home, 'path'>, error: unknown): Problem {
  return error instanceof Problem ? error : (storageProblem(home, error) ?? Problem.unexpected(error))
}

export const fromLaterVersion = (home: Home): Problem =>
  new Problem('later-version', {
    en: `The data in ${home.path} was written by a later version of Viva. Update Viva to open it.`,
    zh: `${home.path} 中的数据由更新版本的 Viva 写入。请升级 Viva 后再打开。`,
  })
