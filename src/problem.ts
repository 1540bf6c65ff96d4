import { logFault } from './log.ts'
import type { Bilingual } from './text/language.ts'

/** Who has to act; the server turns it into an HTTP status. */
export type ProblemKind =
  | 'invalid'
  | 'too-large'
  | 'too-many'
  | 'unauthorized'
  | 'forbidden'
  | 'missing'
  | 'conflict'
  | 'unavailable'

/** A problem as it is stored and sent. */
export interface ProblemRecord {
  code: string
  message: Bilingual
}

/** A failure that the user can act on. Its text names the cause and the fix, in both languages. */
export class Problem extends Error {
  readonly code: string
  readonly text: Bilingual
  readonly kind: ProblemKind

  constructor(code: string, text: Bilingual, kind: ProblemKind = 'invalid') {
    super(text.en)
    this.name = 'Problem'
    this.code = code
    this.text = text
    this.kind = kind
  }

  /** For a fault of Viva's own. It is logged. */
  static unexpected(error: unknown): Problem {
    logFault(error)
    const detail = error instanceof Error ? error.message : String(error)
    const text = {
      en: `Viva ran into a fault of its own (${detail}). What you sent before is saved. Retry, and report it if it happens again.`,
      zh: `Viva 自身出错了（${detail}）。此前发送的内容都已保存。请重试；若再次出现，请向我们反馈。`,
    }
    return new Problem('unexpected', text, 'unavailable')
  }

  toRecord(): ProblemRecord {
    return { code: this.code, message: this.text }
  }
}
