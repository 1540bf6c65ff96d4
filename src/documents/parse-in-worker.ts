import type { ParseTask } from './document-worker.ts'
import type { Document } from './document.ts'
import { threadPool } from './thread-pool.ts'

export const parseInWorker = threadPool<ParseTask, Document>({
  worker: 'document-worker',
  beside: import.meta.url,
  // More than one, so that a long scan holds up no other file.
  maxThreads: 3,
  // WebAssembly memory never shrinks; ending the thread is what gives it back.
  idleTimeout: 60_000,
})
