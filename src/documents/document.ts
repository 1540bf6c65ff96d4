import type { ProblemRecord } from '../problem.ts'

const sectionKinds = ['profile', 'summary', 'experience', 'projects', 'education', 'skills', 'other'] as const
export type SectionKind = (typeof sectionKinds)[number]

export interface Section {
  /** `profile` is whatever stands above the first heading: the name and contact details. */
  kind: SectionKind
  /** The heading as written; empty above the first one. */
  heading: string
  text: string
}

export interface Document {
  text: string
  sections: Section[]
  warnings: ProblemRecord[]
}

export interface ReadProgress {
  /** The page that OCR is starting on, counted among the `pages` that need it. */
  page: number
  pages: number
}

export interface ReadOptions {
  signal?: AbortSignal
  onProgress?: (progress: ReadProgress) => void
}

/** What the reader of one format gives, before the text is cleaned and split. */
export interface Extract {
  text: string
  /** Text that the file holds but does not show. */
  hidden?: string
  /** Whether characters were lost in a way that `text` no longer shows. */
  garbled?: boolean
  warnings?: ProblemRecord[]
}
