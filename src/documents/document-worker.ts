import type { MessagePort } from 'node:worker_threads'
import { Problem, type ProblemKind, type ProblemRecord } from '../problem.ts'
import type { Document } from './document.ts'
import type { Format } from './limits.ts'
import { parse } from './parse.ts'
import { damaged } from './problems.ts'

export interface Task {
  bytes: Uint8Array
  format: Format
  /** Gets null when the task starts, then each step of progress. */
  port: MessagePort
}

/** A Problem travels as a value, since a thrown error loses its class between threads. */
export type Outcome = { document: Document } | { problem: ProblemRecord; kind: ProblemKind }

export default async function run({ bytes, format, port }: Task): Promise<Outcome> {
  port.postMessage(null)
  try {
    return { document: await parse(bytes, format, { onProgress: (progress) => port.postMessage(progress) }) }
  } catch (error) {
    // Nesting without end overflows the stack, and a broken PDF can make PDFium trap.
    const isBroken = error instanceof RangeError || (error instanceof Error && error.name === 'RuntimeError')
    const problem = isBroken ? damaged(format.toUpperCase()) : error
    if (problem instanceof Problem) return { problem: problem.toRecord(), kind: problem.kind }
    throw error
  }
}
