import Papa from 'papaparse'
import type { Language } from '../text/language.ts'
import { oneLine } from '../text/plain.ts'
import type { Comparison } from './views.ts'
import { notesOn } from './wording.ts'

/** Without it, Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF'
/** The library's own pattern misses a cell of several lines, leading space, and the full-width signs of Chinese Excel. */
const formula = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/

/** A row for each candidate, by name. It holds no link, and no result that has not been revealed. */
export function comparisonCsv({ opening, candidates }: Comparison, language: Language): string {
  const { questions, rubric, examiner, models, folder } = opening
  const hidden = { en: 'The result has not been revealed yet.', zh: '结果尚未揭晓。' }[language]
  const fields = [
    ...(folder ? ['file'] : []),
    'name',
    'status',
    'band',
    'score',
    ...rubric.dimensions.map(({ id }) => id),
    ...questions.map(({ text }, index) => `Q${index + 1} ${oneLine(text)}`),
    'machine_band',
    'overridden_by',
    'override_reason',
    'notes',
    'examiner',
    'erased_on',
  ]
  const data = candidates.map((row) => {
    const override = row.isOverridden ? row.decisions.at(-1) : undefined
    const notes = [...(row.status === 'complete' && !row.isRevealed ? [hidden] : []), ...notesOn(row, language)]
    return [
      ...(folder ? [row.file] : []),
      row.name,
      row.status,
      row.band,
      row.score,
      ...rubric.dimensions.map(({ id }) => row.dimensions[id]),
      ...questions.map((_, index) => {
        const answer = row.answers[index]
        return answer?.status === 'scored' ? answer.score : answer?.status
      }),
      row.machineBand,
      override?.reviewer,
      override?.reason,
      oneLine(notes.join(' ')),
      models?.scorer.id ?? examiner,
      row.eraseAt.slice(0, 10),
    ]
  })
  return `${BYTE_ORDER_MARK}${Papa.unparse([fields, ...data], { escapeFormulae: formula })}\r\n`
}
