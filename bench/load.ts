// 200 invited candidates on one server process, each with the event stream open, sending 50 answers a second between
// them to an instant model. Answers are sent on a fixed schedule and timed from it, so a slow server cannot slow the load.
import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'
import { modelEnv, startApp } from '../tests/support/app.ts'
import { databaseFor, startPostgres } from '../tests/support/postgres.ts'
import { scriptedExaminer } from '../tests/support/scripted-examiner.ts'
import { startScriptedModel } from '../tests/support/scripted-model.ts'
import { percentile, type Figure } from './figure.ts'
import { invite } from './invited.ts'
import { answer } from './paced/script.ts'

const OPEN = 200
const ANSWERS_A_SECOND = 50
const SECONDS = 40
/** With one follow-up each, these take the ten answers that each candidate gives. */
const QUESTIONS = 5

const ps = (pid: number, field: string): string => execFileSync('ps', ['-o', `${field}=`, '-p', String(pid)]).toString()
const cpuSeconds = (pid: number): number =>
  ps(pid, 'time')
    .split(':')
    .reduce((seconds, part) => seconds * 60 + Number(part), 0)

function watchMemory(pid: number): () => number {
  let peak = 0
  const sample = (): number => (peak = Math.max(peak, Number(ps(pid, 'rss')) / 1024))
  const timer = setInterval(sample, 1000)
  return () => {
    clearInterval(timer)
    return sample()
  }
}

async function run(key: string, name: string, env: NodeJS.ProcessEnv): Promise<Figure[]> {
  const model = await startScriptedModel(scriptedExaminer())
  const app = await startApp({ env: { ...env, ...modelEnv(model), VIVA_MODEL_SLOTS: '16' } })
  // Also when an overloaded machine fails the run.
  process.once('exit', () => void app.stop('SIGKILL'))
  const pid = app.pid ?? 0
  const peakMegabytes = watchMemory(pid)
  const { candidates, results } = await invite(app, OPEN, { questions: QUESTIONS, followUpLimit: 1 })

  const stored: number[] = []
  const replied: number[] = []
  const lanes = candidates.map((candidate) => ({
    candidate,
    sent: [] as string[],
    turns: new PQueue({ concurrency: 1 }),
  }))
  const answering: Promise<void>[] = []
  const cpuBefore = cpuSeconds(pid)
  const started = performance.now()
  for (let index = 0; index < ANSWERS_A_SECOND * SECONDS; index++) {
    const due = started + (index * 1000) / ANSWERS_A_SECOND
    await sleep(Math.max(0, due - performance.now()))
    const lane = lanes[index % OPEN]
    if (!lane) continue
    const send = async (): Promise<void> => {
      lane.sent.push(answer(index))
      await lane.candidate.send('answer', answer(index))
      stored.push(performance.now() - due)
      const { problem } = await lane.candidate.myTurn()
      if (problem) throw new Error(problem.message.en)
      replied.push(performance.now() - due)
    }
    answering.push(lane.turns.add(send))
  }
  await Promise.all(answering)
  const rate = replied.length / ((performance.now() - started) / 1000)
  const cpu = ((cpuSeconds(pid) - cpuBefore) * 1000) / replied.length

  let lost = 0
  for (const [index, { questions }] of (await results()).entries()) {
    const said = questions.flatMap(({ turns, status }) =>
      status === 'scored' ? turns.filter(({ kind }) => kind === 'answer') : [],
    )
    lost += lanes[index]?.sent.filter((text, turn) => said[turn]?.text !== text).length ?? 0
  }
  const megabytes = peakMegabytes()
  await app.stop()
  await model.close()
  const figure = (suffix: string, label: string, value: number, unit: string, atMost?: number): Figure => ({
    key: key + suffix,
    label: `${name}: ${label}`,
    value,
    unit,
    atMost,
  })
  return [
    figure('AnswersASecond', 'answers replied to', rate, 'a second'),
    figure('StoredP95Ms', 'answer → stored, p95', percentile(stored, 0.95), 'ms', 100),
    figure('ReplyMedianMs', 'answer → whole reply, median', percentile(replied, 0.5), 'ms'),
    figure('ReplyP95Ms', 'answer → whole reply, p95', percentile(replied, 0.95), 'ms', 100),
    figure('CpuMs', "the server's CPU time for an answer", cpu, 'ms'),
    figure('Megabytes', "the server's peak memory", megabytes, 'MB', 400),
    figure('Lost', 'answers not stored and scored', lost, 'answers', 0),
  ]
}

export async function measure(): Promise<Figure[]> {
  const onSqlite = await run('load', 'SQLite', {})
  const postgres = await startPostgres({ isDurable: true })
  const onPostgres = await run('loadPostgres', 'PostgreSQL', { VIVA_DATABASE_URL: databaseFor('load', postgres.url) })
  postgres.remove()
  return [...onSqlite, ...onPostgres]
}
