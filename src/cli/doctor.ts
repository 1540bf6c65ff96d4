import { styleText } from 'node:util'
import type { Check } from '../calibration/doctor/checkup.ts'
import { doctorsVerdict } from '../calibration/doctor/verdict.ts'
import { scorerName } from '../calibration/scorer-name.ts'
import type { ExaminerKind } from '../examiner/question.ts'
import { chosenRubric } from './rubric-option.ts'
import { printable, printJson, progressLine, terminalLanguage } from './terminal.ts'
import { withViva } from './with-viva.ts'

const marks = {
  pass: styleText('green', '✓'),
  warn: styleText('yellow', '!'),
  fail: styleText('red', '✗'),
  skipped: '–',
}

const checkLines = ({ status, name, detail }: Check): string =>
  `${marks[status]} ${name[terminalLanguage]}\n    ${printable(detail[terminalLanguage])}`

export function doctor(options: { json?: boolean; examiner?: ExaminerKind; rubric?: string; thorough?: boolean }) {
  return withViva({}, async (viva) => {
    const progress = progressLine()
    const checkup = await viva.doctor.examine({
      ...options,
      rubric: await chosenRubric(viva.rubrics, options.rubric),
      onScored: (count) => progress.show({ en: `Scored ${count} test answers…`, zh: `已评 ${count} 个测试回答…` }),
    })
    progress.clear()
    if (!checkup.fit) process.exitCode = 1
    if (options.json) return printJson(checkup)
    if (checkup.scorer) console.log(printable(`${scorerName(checkup.scorer, terminalLanguage)}\n`))
    console.log(`${checkup.checks.map(checkLines).join('\n')}\n\n${doctorsVerdict(checkup)[terminalLanguage]}`)
  })
}
