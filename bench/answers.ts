// Viva's own time for an answer, with 10,000 interviews stored.
import { setTimeout as sleep } from 'node:timers/promises'
import { modelEnv, startApp, temporaryFolder, type App } from '../tests/support/app.ts'
import { startInterview, type TestCandidate } from '../tests/support/candidate.ts'
import { roleOf, scriptedExaminer } from '../tests/support/scripted-examiner.ts'
import { startScriptedModel } from '../tests/support/scripted-model.ts'
import { percentile, type Figure } from './figure.ts'
import { answer } from './paced/script.ts'
import { fillHome } from './stored.ts'

const STORED = 10_000
const ANSWERS = 300
const UNTIMED = 20
/** Lets the background work of one answer end before the next, as typing would. */
const PAUSE_MILLISECONDS = 60

/** `endOf` gives the moment at which Viva's part of an answer was over, or null if the answer does not count. */
async function timeAnswers(app: App, endOf: () => number | null): Promise<number[]> {
  const times: number[] = []
  let candidate: TestCandidate | undefined
  while (times.length < ANSWERS + UNTIMED) {
    if (!candidate || candidate.view.status === 'ended') {
      candidate?.leave()
      candidate = await startInterview(app, { language: 'zh' })
      await candidate.myTurn()
    }
    await sleep(PAUSE_MILLISECONDS)
    const started = performance.now()
    const { problem } = await candidate.say(answer(times.length))
    if (problem) throw new Error(problem.message.en)
    const ended = endOf()
    if (ended !== null && ended > started) times.push(ended - started)
  }
  await app.stop()
  return times.slice(UNTIMED)
}

export async function measure(): Promise<Figure[]> {
  const home = temporaryFolder()
  await fillHome(home, STORED)
  const builtin = await timeAnswers(await startApp({ home }), () => performance.now())

  let probedAt: number | null = null
  const script = scriptedExaminer()
  const model = await startScriptedModel((request, closed) => {
    if (roleOf(request) === 'prober') probedAt = performance.now()
    return script(request, closed)
  })
  const withModel = await timeAnswers(await startApp({ home, env: modelEnv(model) }), () => probedAt)
  await model.close()

  const figures = (key: string, label: string, times: number[]): Figure[] => [
    { key: `${key}MedianMs`, label: `${label}, median`, value: percentile(times, 0.5), unit: 'ms' },
    { key: `${key}P99Ms`, label: `${label}, p99`, value: percentile(times, 0.99), unit: 'ms', atMost: 20 },
  ]
  return [
    ...figures('builtinReply', 'Answer → built-in reply', builtin),
    ...figures('modelRequest', 'Answer → model request', withModel),
  ]
}
