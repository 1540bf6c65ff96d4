import { setTimeout as sleep } from 'node:timers/promises'
import { needsPostgres } from '../interview/problems.ts'
import { log } from '../log.ts'
import { Problem } from '../problem.ts'
import { databaseAddress } from '../store/storage.ts'
import type { Viva } from '../viva.ts'
import { untilStopped, whenAborted, type RunningOptions } from './running.ts'
import { tell } from './terminal.ts'

interface WorkerOptions extends RunningOptions {
  concurrency?: number
}

/** A worker that cannot call a model would turn every job that it took into an unscored answer. */
function whyNotReady({ examiners }: Viva): Problem | null {
  try {
    examiners.choose('model')
    return null
  } catch (error) {
    if (error instanceof Problem) return error
    throw error
  }
}

export function worker(options: WorkerOptions): Promise<void> {
  if (!databaseAddress(process.env)) throw needsPostgres()
  return untilStopped(options, async (viva, stop) => {
    const { models, interviews, storage } = viva
    // A setting of the environment cannot come right by waiting.
    models.view()
    const problem = whyNotReady(viva)
    if (problem) log('warn', 'waiting for a model', { problem: problem.code })
    if (problem && !options.log)
      tell({ en: `Waiting for a model. ${problem.text.en}`, zh: `正在等待模型。${problem.text.zh}` })
    while (whyNotReady(viva) && !stop.aborted) await sleep(250)
    if (stop.aborted) return

    const concurrency = options.concurrency ?? models.slots
    const finish = await interviews.work(concurrency)
    const model = models.view().examiner ?? ''
    log('info', 'ready', { model, concurrency, data: storage.place })
    if (!options.log) {
      tell({
        en: `The worker is ready: ${model}, ${concurrency} at a time, for ${storage.place}`,
        zh: `worker 已就绪：${model}，同时处理 ${concurrency} 个任务，数据库 ${storage.place}`,
      })
    }
    await whenAborted(stop)
    if (!options.log) tell({ en: 'Finishing the work in hand…', zh: '正在完成手头的任务…' })
    await finish()
  })
}
