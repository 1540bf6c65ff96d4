import type { ProblemRecord } from '../problem.ts'

export const sectionKinds = ['profile', 'summary', 'experience', 'projects', 'education', 'skills', 'other'] as const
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
