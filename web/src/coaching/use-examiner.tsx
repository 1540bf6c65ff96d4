import { useState, type ReactNode } from 'react'
import type { ExaminerKind } from '../../../src/examiner/question.ts'
import { useSettings } from '../api/settings.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { SelectField } from '../ui/field.tsx'
import { useStrings } from './strings.ts'

const examiners = ['model', 'builtin'] as const

/** The examiner to start with, and the field that chooses it where there is a choice. */
export function useExaminer(usual: ExaminerKind = 'model'): { examiner: ExaminerKind; field: ReactNode } {
  const t = useStrings()
  const common = useCommonStrings()
  const model = useSettings().examiner
  const [chosen, setChosen] = useState(usual)
  const nameOf = (kind: ExaminerKind) => (kind === 'model' && model) || common('examiner.builtin')
  const field = model && (
    <SelectField label={t('examiner')} value={chosen} values={examiners} nameOf={nameOf} onChange={setChosen} />
  )
  return { examiner: model ? chosen : 'builtin', field }
}
