// An opening whose candidates have each followed their link, and are looking at the first question.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Report } from '../src/report/report.ts'
import type { App } from '../tests/support/app.ts'
import { bodyOf, joinInterview, type TestCandidate } from '../tests/support/candidate.ts'
import { job } from './paced/script.ts'

export async function invite(app: App, count: number, plan: { questions: number; followUpLimit: number }) {
  const terms = {
    job,
    readers: '招聘团队',
    resumeQuestions: 0,
    questionCount: plan.questions,
    followUpLimit: plan.followUpLimit,
  }
  const opening = await bodyOf<{ id: string }>(app.api('POST', 'openings', terms))
  const names = Array.from({ length: count }, (_, index) => `候选人 ${index + 1}`)
  const links = await bodyOf<{ id: string; token: string }[]>(
    app.api('POST', `openings/${opening.id}/candidates`, { names }),
  )

  const candidates: TestCandidate[] = []
  for (const { id, token } of links) {
    const own = `invitations/${token}/interview`
    const api: App['api'] = (method, path, ...rest) => app.api(method, path.replace(`interviews/${id}`, own), ...rest)
    await bodyOf(api('POST', own, {}))
    candidates.push(await joinInterview({ api }, id))
  }
  return {
    candidates,
    /** The reports, once nothing in them is pending. */
    results: async (): Promise<Report[]> => {
      const reports: Report[] = []
      for (const { id } of links) {
        const read = () => bodyOf<Report>(app.api('GET', `interviews/${id}/report`))
        while ((await read()).pending) await sleep(100)
        reports.push(await read())
      }
      return reports
    },
  }
}
