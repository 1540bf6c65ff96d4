import type { ExaminerKind } from '../../../src/examiner/question.ts'
import type { Options } from '../../../src/interview/options.ts'
import type { ProblemRecord } from '../../../src/problem.ts'
import type { Language } from '../../../src/text/language.ts'

export interface DocumentDraft {
  text: string
  /** The file that the text was read from. */
  fileName?: string
  warnings?: ProblemRecord[]
  /** An untouched sample, which may be replaced without asking. */
  isSample?: boolean
}

export interface StartDraft extends Omit<Options, 'language'> {
  resume: DocumentDraft
  job: DocumentDraft
  language: Language | 'auto'
  rubric: string
  /** Null until the user chooses. */
  examiner: ExaminerKind | null
}

export const emptyStartDraft: StartDraft = {
  resume: { text: '' },
  job: { text: '' },
  language: 'auto',
  examiner: null,
  rubric: 'default',
  questionCount: 6,
  seniority: 'mid',
  kind: 'mixed',
  persona: 'guiding',
  warmUp: false,
}
