import type { Report } from '../report/report.ts'
import { tell } from './terminal.ts'

/** Gives each cause once. A report in which the model could score nothing is also a failure of the command. */
export function warnOfUnscored({ questions, counts, examiner }: Report): void {
  const problems = new Map(
    questions.flatMap(({ problem }) => (problem ? [[problem.code, problem.message] as const] : [])),
  )
  for (const { en, zh } of problems.values()) tell({ en: `Not scored: ${en}`, zh: `未能评分：${zh}` })
  if (examiner === 'model' && problems.size > 0 && counts.scored === 0) process.exitCode = 1
}
