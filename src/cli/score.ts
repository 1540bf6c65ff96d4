import type { ExaminerKind } from '../examiner/question.ts'
import { interviewOfTranscript, scoreAll, transcriptSchema } from '../interview/transcript.ts'
import { buildReport } from '../report/build-report.ts'
import { readJsonFile } from './json-file.ts'
import { printReport } from './print-report.ts'
import { progressLine } from './terminal.ts'
import { warnOfUnscored } from './unscored.ts'
import { withViva } from './with-viva.ts'

export async function score(file: string, options: { json?: boolean; examiner?: ExaminerKind }): Promise<void> {
  const transcript = await readJsonFile(file, transcriptSchema)
  await withViva({ ephemeral: true }, async ({ examiners }) => {
    const kind = examiners.choose(options.examiner)
    const progress = progressLine()
    const total = transcript.questions.length
    let done = 0
    const work = { signal: new AbortController().signal, urgency: () => 'background' as const }
    const interview = await scoreAll(interviewOfTranscript(transcript, kind), examiners.get(kind), work, () => {
      done++
      progress.show({ en: `Scored ${done} of ${total}…`, zh: `已评 ${done} / ${total} 题…` })
    })
    progress.clear()
    const report = buildReport(interview)
    printReport(report, options)
    warnOfUnscored(report)
  })
}
