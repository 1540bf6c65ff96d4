import type { Interviews } from '../interview/service.ts'
import type { Report } from '../report/report.ts'
import { progressLine, tell } from './terminal.ts'

/** Waits for an ended interview's scores, and shows how far they are. */
export async function finishReport(interviews: Interviews, id: string): Promise<Report> {
  const progress = progressLine()
  const showProgress = async (): Promise<void> => {
    const left = (await interviews.report(id)).questions.filter(({ pending }) => pending).length
    if (left > 0) progress.show({ en: `Scoring: ${left} to go…`, zh: `正在评分：还剩 ${left} 题…` })
  }
  const { problem } = await interviews.settled(id, () => void showProgress().catch(() => {}))
  const report = await interviews.report(id)
  progress.clear()
  if (problem) {
    tell(problem.message)
    process.exitCode = 1
  }
  return report
}
