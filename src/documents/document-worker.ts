import type { Format } from './limits.ts'
import { parse } from './parse.ts'
import { damaged } from './problems.ts'
import { onThread } from './thread.ts'

export interface ParseTask {
  bytes: Uint8Array
  format: Format
}

export default onThread(({ bytes, format }: ParseTask, onProgress) =>
  parse(bytes, format, { onProgress }).catch((error: unknown) => {
    // Nesting without end overflows the stack, and a broken PDF can make PDFium trap.
    const isBroken = error instanceof RangeError || (error instanceof Error && error.name === 'RuntimeError')
    throw isBroken ? damaged(format.toUpperCase()) : error
  }),
)
