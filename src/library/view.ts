// What the library shows of itself.
import { z } from 'zod'
import { problemSchema } from '../schemas.ts'

const countsSchema = z.object({
  questions: z.int(),
  unanswered: z.int().describe('Questions without a reference answer.'),
  notes: z.int().describe('Passages of notes.'),
  code: z.int().describe('Pieces of code.'),
  tokens: z.int(),
})
export type Counts = z.infer<typeof countsSchema>

export const sourceSchema = countsSchema
  .extend({
    id: z.string(),
    name: z.string(),
    path: z.string().nullable().describe('Null for an upload.'),
    updatedAt: z.string(),
    files: z.int(),
  })
  .meta({ id: 'LibrarySource' })
/** A file or folder that the user added. */
export type Source = z.infer<typeof sourceSchema>

const noticeSchema = problemSchema.extend({ file: z.string() })
type FileNotice = z.infer<typeof noticeSchema>

export interface ImportResult {
  source: Source
  /** Counts of files. `ignored` are of a type that the library does not read. */
  added: number
  updated: number
  unchanged: number
  removed: number
  ignored: number
  /** Files that could not be read. What the library held of them before is kept. */
  failed: FileNotice[]
  /** Secrets and links that were left out, and doubts about what was read. */
  warnings: FileNotice[]
}

export interface ImportProgress {
  file: string
  /** Files, with a fraction for a long one that is being stored. */
  done: number
  total: number
}

export interface ImportOptions {
  signal?: AbortSignal
  onProgress?: (progress: ImportProgress) => void
}
