// Scoring throughput with one worker and with four, when each has a model of its own that takes one answer at a time.
import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'
import { modelEnv, startApp } from '../tests/support/app.ts'
import { startWorker } from '../tests/support/hosted.ts'
import { databaseFor, startPostgres } from '../tests/support/postgres.ts'
import { scriptedExaminer } from '../tests/support/scripted-examiner.ts'
import { startScriptedModel } from '../tests/support/scripted-model.ts'
import type { Figure } from './figure.ts'
import { invite } from './invited.ts'
import { answer } from './paced/script.ts'

/** So that both runs last about as long, and starting up weighs the same in each. */
const CANDIDATES_A_WORKER = 5
const QUESTIONS = 4
/** Under half of what a local model takes, and long enough that it, and not the shared CPU, is the bottleneck. */
const SCORING_MILLISECONDS = 2000

async function run(server: string, workerCount: number): Promise<{ aMinute: number; paidTwice: number }> {
  const VIVA_DATABASE_URL = databaseFor(`workers ${workerCount}`, server)
  const scoredAt: number[] = []
  const withOwnModel = async <Process extends { stop(): Promise<unknown> }>(
    start: (env: NodeJS.ProcessEnv) => Promise<Process>,
  ) => {
    const slot = new PQueue({ concurrency: 1 })
    const scorer = async (): Promise<undefined> => {
      await slot.add(() => sleep(SCORING_MILLISECONDS))
      scoredAt.push(performance.now())
    }
    const model = await startScriptedModel(scriptedExaminer({ scorer }))
    const process = await start({ VIVA_DATABASE_URL, ...modelEnv(model) })
    return { process, stop: () => process.stop().then(() => model.close()) }
  }
  const workers = await Promise.all(Array.from({ length: workerCount }, () => withOwnModel(startWorker)))
  const app = await withOwnModel((env) => startApp({ env }))
  const { candidates, results } = await invite(app.process, CANDIDATES_A_WORKER * workerCount, {
    questions: QUESTIONS,
    followUpLimit: 0,
  })

  const started = performance.now()
  await Promise.all(
    candidates.map(async (candidate, index) => {
      for (let turn = 0; turn < QUESTIONS; turn++) await candidate.say(answer(index + turn))
    }),
  )
  const scored = (await results()).reduce((sum, { counts }) => sum + counts.scored, 0)
  if (scored !== candidates.length * QUESTIONS) throw new Error(`Only ${scored} answers were scored.`)
  await Promise.all([app, ...workers].map(({ stop }) => stop()))
  return { aMinute: scored / ((Math.max(...scoredAt) - started) / 60_000), paidTwice: scoredAt.length - scored }
}

export async function measure(): Promise<Figure[]> {
  const postgres = await startPostgres({ isDurable: true })
  const [one, four] = [await run(postgres.url, 1), await run(postgres.url, 4)]
  postgres.remove()
  return [
    { key: 'oneWorkerAMinute', label: 'Scored by 1 worker', value: one.aMinute, unit: 'a minute' },
    { key: 'fourWorkersAMinute', label: 'Scored by 4 workers', value: four.aMinute, unit: 'a minute' },
    { key: 'workerSpeedUp', label: '4 workers against 1', value: four.aMinute / one.aMinute, unit: '×', atLeast: 3.5 },
    {
      key: 'scoredTwice',
      label: 'Answers paid for twice',
      value: one.paidTwice + four.paidTwice,
      unit: 'answers',
      atMost: 0,
    },
  ]
}
