import type { Bilingual } from './text/language.ts'

/** Who has to act; the server turns it into an HTTP status. */
export type ProblemKind = 'invalid' | 'too-large' | 'forbidden' | 'missing' | 'conflict' | 'unavailable'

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

  toRecord(): ProblemRecord {
    return { code: this.code, message: this.text }
  }
}
