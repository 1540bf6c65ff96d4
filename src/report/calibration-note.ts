import type { Rubric } from '../scoring/rubric.ts'
import type { Language } from '../text/language.ts'
import type { MeasuredAgreement, Report } from './report.ts'
import { wording } from './wording.ts'

type Figure = MeasuredAgreement['dimensions'][number]['modelSpearman']

const written = (figure: Figure): string =>
  figure ? `${figure.value.toFixed(2)} [${figure.low.toFixed(2)}, ${figure.high.toFixed(2)}]` : '–'

export function calibrationNote(
  measured: MeasuredAgreement | null,
  rubric: Rubric,
  language: Language,
): Report['calibration'] {
  const words = wording[language]
  if (!measured) return { statement: words.notCalibrated, measured }
  const figures = rubric.dimensions.map(({ id, name }) => {
    const { modelSpearman, ratio } = measured.dimensions.find((dimension) => dimension.id === id) ?? {}
    if (!modelSpearman) return words.dimensionNotCalibrated(name[language])
    return words.dimensionAgreement(name[language], written(modelSpearman), ratio ? written(ratio) : null)
  })
  return { statement: words.agreement(measured.interviews, measured.raters, figures), measured }
}
