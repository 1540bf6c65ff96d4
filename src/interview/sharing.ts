// Which process does a task, when several share a database. Whoever calls a model for a task holds its lock, and
// looks again at whether it is owed, so no two pay for it.
import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'
import type { Cluster } from '../store/cluster.ts'
import type { SharedFiles } from '../store/storage.ts'
import type { Interview } from './interview.ts'
import type { Result } from './machine.ts'
import type { InterviewRepository } from './repository.ts'
import type { Task } from './tasks.ts'

/** A worker's job. It holds nothing of the interview but its id. */
export interface Job {
  id: string
  key: string
}

interface Models {
  /** The calls that this process's model takes at once. */
  readonly slots: number
  /** A host's models are not the workers' to use. */
  readonly isHosts: boolean
}

type Perform = (interview: Interview) => Promise<void>

const RETRY_MILLISECONDS = 1000

/** Failures that say nothing of the answer, and that another worker's model may not have. */
const ofOneModel = /^(?:model-(?:unreachable|key|refused|busy|timeout|cut-off|changed)|no-model|consent-needed)$/

export const isWorkersOwnFailure = (result: Result): boolean =>
  result.type === 'assessment' &&
  result.assessment.status === 'unscored' &&
  ofOneModel.test(result.assessment.problem.code)

export class Sharing {
  /** A worker only takes jobs: what a candidate waits for stays with the server that streams it. */
  isWorker = false
  readonly cluster: Cluster
  readonly #files: SharedFiles
  readonly #repository: InterviewRepository
  readonly #models: Models
  /** Background tasks wait here without a lock, so that a worker which starts meanwhile can have them. */
  readonly #backlog = new PQueue()

  constructor(cluster: Cluster, files: SharedFiles, repository: InterviewRepository, models: Models) {
    this.cluster = cluster
    this.#files = files
    this.#repository = repository
    this.#models = models
  }

  /** Does the task here, or gives false if it is left to another process. With no worker, every task is done here. */
  async share(interview: Interview, task: Task, signal: AbortSignal, perform: Perform): Promise<boolean> {
    const job = { id: interview.id, key: task.key }
    const isBackground = task.urgency === 'background'
    if (interview.setup.examiner === 'builtin' || task.type === 'save-report') await perform(interview)
    else if (isBackground) return this.#inBackground(job, signal, perform)
    else if (this.isWorker) return false
    else await this.alone(job, signal, perform)
    return true
  }

  /** While another process has the task, waits to take over should that one die. */
  async alone(job: Job, signal: AbortSignal, perform: Perform): Promise<void> {
    while (!(await this.#ifFree(job, perform))) await sleep(RETRY_MILLISECONDS, undefined, { signal })
  }

  async #inBackground(job: Job, signal: AbortSignal, perform: Perform): Promise<boolean> {
    for (;;) {
      if (await this.#handOver(job)) return false
      const outcome = await this.#inTurn(signal, async () => {
        if (await this.#handOver(job)) return 'handed over'
        return (await this.#ifFree(job, perform)) ? 'done' : 'taken'
      })
      if (outcome !== 'taken') return outcome === 'done'
      await sleep(RETRY_MILLISECONDS, undefined, { signal })
    }
  }

  #inTurn<Outcome>(signal: AbortSignal, run: () => Promise<Outcome>): Promise<Outcome> {
    signal.throwIfAborted()
    // One more than the model takes, so that it is not idle while a result is stored.
    this.#backlog.concurrency = this.#models.slots + 1
    // An abort must end the wait, but not return from a started task before its lock is given back.
    const waiting = new AbortController()
    const stopWaiting = (): void => waiting.abort()
    signal.addEventListener('abort', stopWaiting)
    const start = (): Promise<Outcome> => {
      signal.removeEventListener('abort', stopWaiting)
      return run()
    }
    return this.#backlog.add(start, { signal: waiting.signal })
  }

  async #handOver(job: Job): Promise<boolean> {
    const isWanted = this.isWorker || (!this.#models.isHosts && (await this.cluster.workers()) > 0)
    if (isWanted) await this.cluster.enqueue(`${job.id} ${job.key}`, job)
    return isWanted
  }

  #ifFree({ id, key }: Job, perform: Perform): Promise<boolean> {
    return this.cluster.ifFree(`${id} ${key}`, async () => {
      const [interview] = await Promise.all([this.#repository.get(id), this.#files.refresh?.()])
      await perform(interview)
    })
  }
}
