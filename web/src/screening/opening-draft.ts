import type { ExaminerKind } from '../../../src/examiner/question.ts'
import { screeningDefaults } from '../../../src/screening/limits.ts'
import type { CoreQuestion, NewOpening } from '../../../src/screening/opening.ts'
import type { Language } from '../../../src/text/language.ts'
import type { DocumentDraft } from '../start/start-draft.ts'

/** A question as it stands in the form, and as the examiner wrote it. */
export interface QuestionDraft {
  text: string
  points: string
  written?: CoreQuestion
}

export interface OpeningDraft extends Pick<
  NewOpening,
  'kind' | 'seniority' | 'questionCount' | 'resumeQuestions' | 'followUpLimit' | 'readers'
> {
  job: DocumentDraft
  language: Language | 'auto'
  examiner: ExaminerKind | null
  rubric: string
  retentionDays: string
  questions: QuestionDraft[]
}

export const emptyOpeningDraft: OpeningDraft = {
  job: { text: '' },
  language: 'auto',
  examiner: null,
  rubric: 'default',
  kind: 'mixed',
  seniority: 'mid',
  questionCount: screeningDefaults.coreQuestions,
  resumeQuestions: screeningDefaults.resumeQuestions,
  followUpLimit: 2,
  readers: '',
  retentionDays: String(screeningDefaults.retentionDays),
  questions: [],
}

/** Without a list's numbers or bullets, which would be looked for in the answers. */
export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.replace(/^\s*(?:[(（]?\d{1,2}[.．、)）](?!\d)|[-*] |[•·])/, '').trim())
    .filter((line) => line !== '')

export const draftOf = (written: CoreQuestion): QuestionDraft => ({
  text: written.text,
  points: (written.keyPoints ?? []).map(({ text }) => text).join('\n'),
  written,
})

/** What came with a question or a key point is kept only while its words are. */
export function questionOf({ text, points, written }: QuestionDraft): CoreQuestion {
  const keyPoints = linesOf(points).map(
    (line) => written?.keyPoints?.find((point) => point.text === line) ?? { text: line },
  )
  return { ...(text === written?.text && written), text, keyPoints }
}
