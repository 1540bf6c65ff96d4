// Coaching's routes over HTTP with 1,000 interviews stored. All are for one job and no question is asked twice, as
// with a model, so every route has the most to read and the schedule has a card for each weak answer.
import type { Today } from '../src/coaching/views.ts'
import type { Interview } from '../src/interview/interview.ts'
import { HOUR } from '../src/time.ts'
import { startApp, temporaryFolder } from '../tests/support/app.ts'
import { percentile, type Figure } from './figure.ts'
import { fillHome } from './stored.ts'

const STORED = 1000
const REQUESTS = 30

function earlierAndOther({ state, ...interview }: Interview, number: number): Interview {
  const questions = state.questions.map((question) => ({ ...question, text: `${question.text}（${number}）` }))
  const createdAt = new Date(Date.now() - number * HOUR).toISOString()
  return { ...interview, createdAt, state: { ...state, questions, endedAt: createdAt } }
}

export async function measure(): Promise<Figure[]> {
  const home = temporaryFolder()
  const id = await fillHome(home, STORED, earlierAndOther)
  const app = await startApp({ home })
  const time = async (method: string, path: string, body?: object) => {
    const started = performance.now()
    const response = await app.api(method, `coaching/${path}`, body)
    const text = await response.text()
    if (!response.ok || text.includes('event: problem')) throw new Error(`${path}: ${text}`)
    return { text, milliseconds: performance.now() - started }
  }

  try {
    const cold = await time('GET', 'today')
    const target = `targets/${(JSON.parse(cold.text) as Today).targets[0]?.id}`
    const question = `interviews/${id}/questions/1`
    const routes: Record<string, Parameters<typeof time>> = {
      Today: ['GET', 'today'],
      Map: ['GET', target],
      Sheet: ['GET', `${target}/sheet`],
      Question: ['GET', question],
      Date: ['PUT', `${target}/date`, { date: '2999-01-01' }],
      Retire: ['PUT', `${question}/retired`, { isRetired: true }],
      Debrief: ['POST', `interviews/${id}/debrief`, {}],
      Retry: ['POST', `${question}/retries`, {}],
      Drill: ['POST', 'drills', { topic: '缓存' }],
      Next: ['POST', `${target}/interviews`, {}],
    }
    const figures: Figure[] = [
      { key: 'coachingFirstMs', label: 'Today, first request of a process', value: cold.milliseconds, unit: 'ms' },
    ]
    for (const [name, route] of Object.entries(routes)) {
      const times: number[] = []
      for (let count = 0; count < REQUESTS; count++) times.push((await time(...route)).milliseconds)
      figures.push(
        { key: `coaching${name}MedianMs`, label: `${name}, median`, value: percentile(times, 0.5), unit: 'ms' },
        { key: `coaching${name}P95Ms`, label: `${name}, p95`, value: percentile(times, 0.95), unit: 'ms', atMost: 100 },
      )
    }
    return figures
  } finally {
    await app.stop()
  }
}
