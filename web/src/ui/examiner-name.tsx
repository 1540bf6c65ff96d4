import { Cpu, ListChecks } from 'lucide-react'
import type { ExaminerKind } from '../../../src/examiner/question.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'

export function ExaminerName({ examiner, model }: { examiner: ExaminerKind; model?: string | null }) {
  const t = useCommonStrings()
  const Icon = examiner === 'model' ? Cpu : ListChecks
  return (
    <span className="wrap-anywhere">
      <Icon aria-hidden className="mr-1.5 inline size-[1.1em] align-[-0.2em]" />
      {t(`examiner.${examiner}`)}
      {examiner === 'model' && model && ` · ${model}`}
    </span>
  )
}
