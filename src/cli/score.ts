import type { ExaminerKind } from '../examiner/question.ts'
import { interviewOfTranscript, scoreAll, transcriptSchema } from '../interview/transcript.ts'
import { hasStorage } from '../store/storage.ts'
import { readJsonFile } from './json-file.ts'
import { printReport } from './print-report.ts'
import { chosenRubric } from './rubric-option.ts'
import { progressLine } from './terminal.ts'
import { warnOfUnscored } from './unscored.ts'
import { withViva } from './with-viva.ts'

export async function score(
  file: string,
  options: { json?: boolean; examiner?: ExaminerKind; rubric?: string },
): Promise<void> {
  const transcript = await readJsonFile(file, transcriptSchema)
  // Saved rubrics and measured agreement are read where there are any. Nothing is stored, and no folder is made.
  await withViva({ ephemeral: !hasStorage(process.env) }, async ({ examiners, rubrics, calibration }) => {
    const rubric = await chosenRubric(rubrics, options.rubric)
    const kind = examiners.choose(options.examiner)
    const progress = progressLine()
    const total = transcript.questions.length
    let done = 0
    const work = { signal: new AbortController().signal, urgency: () => 'background' as const }
    const interview = await scoreAll(interviewOfTranscript(transcript, kind, rubric), examiners.get(kind), work, () => {
      done++
      progress.show({ en: `Scored ${done} of ${total}…`, zh: `已评 ${done} / ${total} 题…` })
    })
    progress.clear()
    const report = await calibration.report(interview)
    printReport(report, options)
    warnOfUnscored(report)
  })
}
