import type { Examiner } from '../examiner/examiner.ts'
import type { Shelf } from '../library/shelf.ts'
import { Preempted, type Urgency } from '../model/call-queue.ts'
import type { Work } from '../model/gateway.ts'
import { proberBrief } from './briefs.ts'
import { openQuestion, positionOf, type Interview } from './interview.ts'
import { withResult } from './machine.ts'
import { perform } from './perform.ts'
import type { InterviewRepository } from './repository.ts'
import { pendingTasks, type Task } from './tasks.ts'

export interface RunnerHooks {
  shelf: Shelf
  examinerFor(interview: Interview): Examiner
  saveReport(interview: Interview): Promise<void>
  /** A task has been stored, or has ended without a change. */
  onChange(interview: Interview): void
  onText(id: string, position: number, text: string): void
  /** Storage failed, or there is a bug. The task stays pending, and waits for the next `wake`. */
  onStall(id: string, error: unknown): void
}

interface Running {
  urgency: Urgency
  stop: AbortController
  done: Promise<void>
}

/** What this process is doing for one interview. */
interface Desk {
  latest: Interview
  running: Map<string, Running>
}

const WARM_UP = 'warm-up'

/** Keeps each interview's pending tasks running in this process. */
export class Runner {
  readonly #repository: InterviewRepository
  readonly #hooks: RunnerHooks
  readonly #desks = new Map<string, Desk>()
  #isClosed = false

  constructor(repository: InterviewRepository, hooks: RunnerHooks) {
    this.#repository = repository
    this.#hooks = hooks
  }

  /** Starts what the interview is owed, and stops what it no longer is. True if it is owed anything. */
  wake(interview: Interview): boolean {
    if (this.#isClosed) return false
    const desk = this.#desks.get(interview.id) ?? { latest: interview, running: new Map<string, Running>() }
    if (interview.revision > desk.latest.revision) desk.latest = interview
    const tasks = pendingTasks(desk.latest)

    for (const [key, running] of desk.running) {
      const task = tasks.find((pending) => pending.key === key)
      // The questioner may go on to finish the spare, and a warm-up is what the next probe builds on.
      const mayFinish = (key === 'questions' || key === WARM_UP) && desk.latest.state.status !== 'ended'
      running.urgency = task?.urgency ?? 'background'
      if (!task && !mayFinish) running.stop.abort()
    }
    for (const task of tasks) if (!desk.running.has(task.key)) this.#startTask(desk, task)
    return tasks.length > 0
  }

  /** Stops the work for one interview, or for all and for good. */
  async stop(id?: string): Promise<void> {
    this.#isClosed ||= id === undefined
    const desks = [...this.#desks].filter(([key]) => id === undefined || key === id)
    const running = desks.flatMap(([, desk]) => [...desk.running.values()])
    for (const [key] of desks) this.#desks.delete(key)
    for (const { stop } of running) stop.abort()
    await Promise.all(running.map(({ done }) => done))
  }

  #startTask(desk: Desk, task: Task): void {
    const interview = desk.latest
    const { id } = interview
    const run = (work: Work): Promise<void> =>
      perform(task, interview, {
        examiner: this.#hooks.examinerFor(interview),
        shelf: this.#hooks.shelf,
        work,
        speak: (text) => {
          if (work.urgency() === 'waiting') this.#hooks.onText(id, positionOf(desk.latest.state), text)
        },
        askedBefore: () => this.#repository.askedOutside(id),
        saveReport: () => this.#hooks.saveReport(interview),
        commit: async (result) => {
          const after = await this.#repository.update(id, ({ state, setup }) =>
            withResult(state, setup.options, result),
          )
          if (after.revision > desk.latest.revision) desk.latest = after
          this.#hooks.onChange(after)
          // The questioner has more to write, and what it has written may be waiting for key points.
          if (this.#desks.get(id) === desk) this.wake(after)
        },
      })
    this.#start(desk, task.key, task.urgency, run, () => {
      if (!this.wake(desk.latest) && desk.running.size === 0) this.#warm(desk)
    })
  }

  /** The candidate's typing time is free, so the prober's prompt is read now. Nothing depends on it. */
  #warm(desk: Desk): void {
    const interview = desk.latest
    const question = openQuestion(interview.state)
    const examiner = this.#hooks.examinerFor(interview)
    if (!question || !examiner.prepareToProbe || interview.state.awaiting || this.#isClosed) return
    const run = async (work: Work): Promise<void> =>
      examiner.prepareToProbe?.(proberBrief(interview, question), work).catch(() => {})
    this.#start(desk, WARM_UP, 'warm-up', run, () => {})
  }

  #start(desk: Desk, key: string, urgency: Urgency, run: (work: Work) => Promise<void>, next: () => void): void {
    const { id } = desk.latest
    const stop = new AbortController()
    const work: Work = {
      signal: stop.signal,
      urgency: () => running.urgency,
      record: (call) => this.#repository.recordCall(id, call),
    }
    const finish = (hasStalled: boolean): void => {
      desk.running.delete(key)
      if (this.#desks.get(id) !== desk) return
      if (!hasStalled) next()
      if (desk.running.size === 0) this.#desks.delete(id)
    }
    const done = Promise.resolve(work)
      .then(run)
      .then(
        () => finish(false),
        (error: unknown) => {
          const hasStalled = !stop.signal.aborted && !(error instanceof Preempted)
          if (hasStalled) this.#hooks.onStall(id, error)
          finish(hasStalled)
        },
      )
    const running: Running = { urgency, stop, done }
    desk.running.set(key, running)
    this.#desks.set(id, desk)
  }
}
