import { Problem, type ProblemKind, type ProblemRecord } from '../problem.ts'
import { readItems, type FileItems, type ReadTask } from './read/read-items.ts'

/** A Problem travels as a value, since a thrown error loses its class between threads. */
export type Outcome = FileItems | { problem: ProblemRecord; kind: ProblemKind }

export default function run(task: ReadTask): Promise<Outcome> {
  return readItems(task).catch((error: unknown) => {
    if (error instanceof Problem) return { problem: error.toRecord(), kind: error.kind }
    throw error
  })
}
