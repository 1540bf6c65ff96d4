// The worker's side of `thread-pool.ts`.
import type { MessagePort } from 'node:worker_threads'
import { Problem, type ProblemKind, type ProblemRecord } from '../problem.ts'
import type { ReadProgress } from './document.ts'

export interface Job<Task> {
  task: Task
  /** Gets null when the task starts, then each step of progress. */
  port: MessagePort
}

/** A Problem travels as a value, since a thrown error loses its class between threads. */
export type Outcome<Result> = { result: Result } | { problem: ProblemRecord; kind: ProblemKind }

/** Makes a worker's default export. */
export function onThread<Task, Result>(
  work: (task: Task, onProgress: (progress: ReadProgress) => void) => Promise<Result>,
) {
  return async ({ task, port }: Job<Task>): Promise<Outcome<Result>> => {
    port.postMessage(null)
    try {
      return { result: await work(task, (progress) => port.postMessage(progress)) }
    } catch (error) {
      if (error instanceof Problem) return { problem: error.toRecord(), kind: error.kind }
      throw error
    }
  }
}
