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

/** PostgreSQL cannot be reached, or will not serve. Work that meets this stays pending, as a `Problem`'s would not. */
export class DatabaseUnavailable extends Error {
  readonly code: string | undefined

  constructor(place: string, { message, code }: NodeJS.ErrnoException) {
    super(`${place} (${message || code})`)
    this.name = 'DatabaseUnavailable'
    this.code = code
  }

  /** It is down, restarting or out of connections, which passes. A full disk or a missing right does not. */
  get isOutage(): boolean {
    return !/^(?:25|28|3D|3F|42|53[12]|58)/.test(this.code ?? '')
  }
}

/** A full disk, a read-only folder or a damaged database, in the user's terms; null for any other error. */
export function storageProblem(home: Pick<Home, 'path'>, error: unknown): Problem | null {
  if (error instanceof DatabaseUnavailable) {
    const text = {
      en: `Cannot use the database ${error.message}. Check that it is running, and that VIVA_DATABASE_URL is right. What was stored before is safe.`,
      zh: `无法使用数据库 ${error.message}。请确认它正在运行，且 VIVA_DATABASE_URL 填写正确。此前保存的内容不受影响。`,
    }
    return new Problem('storage', text, 'unavailable')
  }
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

export const fromLaterVersion = (place: string): Problem =>
  new Problem('later-version', {
    en: `The data in ${place} was written by a later version of Viva. Update Viva to open it.`,
    zh: `${place} 中的数据由更新版本的 Viva 写入。请升级 Viva 后再打开。`,
  })
