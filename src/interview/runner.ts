import type { Examiner } from '../examiner/examiner.ts'
import type { Shelf } from '../library/shelf.ts'
import { log } from '../log.ts'
import { Preempted, type Urgency } from '../model/call-queue.ts'
import type { Work } from '../model/gateway.ts'
import type { Attempt } from '../store/cluster.ts'
import { proberBrief } from './briefs.ts'
import { openQuestion, positionOf, type Interview, type Side } from './interview.ts'
import { withResult, type Result } from './machine.ts'
import { perform } from './perform.ts'
import type { InterviewRepository } from './repository.ts'
import { isWorkersOwnFailure, type Sharing } from './sharing.ts'
import { otherSideOf, tasksFor } from './side.ts'
import type { Task } from './tasks.ts'

export interface RunnerHooks {
  shelf: Shelf
  side: Side
  /** Null where this process does every task that it meets. */
  sharing: Sharing | null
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

/** What to do once a task has ended. */
type Next = (() => void) | null

const WARM_UP = 'warm-up'

function see(desk: Desk, interview: Interview): void {
  if (interview.revision > desk.latest.revision) desk.latest = interview
}

/** Keeps each interview's pending tasks running, in this process or, if they are shared, in some process. */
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
    const desk = this.#deskFor(interview)
    const { side } = this.#hooks
    const tasks = tasksFor(desk.latest, side)
    const goesOnHere = desk.latest.state.status !== 'ended' && !otherSideOf(desk.latest, side)

    for (const [key, running] of desk.running) {
      const task = tasks.find((pending) => pending.key === key)
      // The questioner may go on to finish the spare, and a warm-up is what the next probe builds on.
      const mayFinish = (key === 'questions' || key === WARM_UP) && goesOnHere
      running.urgency = task?.urgency ?? 'background'
      if (!task && !mayFinish) running.stop.abort()
    }
    for (const task of tasks) if (!desk.running.has(task.key)) this.#startTask(desk, task)
    return tasks.length > 0
  }

  isAtWork(id: string): boolean {
    return this.#desks.has(id)
  }

  /** Does a task that was handed to this worker, if it is still owed. */
  async take(interview: Interview, key: string, { signal, mayPassOn }: Attempt): Promise<'done' | 'pass on'> {
    const { id } = interview
    const current = (): Running | undefined => this.#desks.get(id)?.running.get(key)
    // This very process may still be handing it over.
    while (current()) await current()?.done
    const desk = this.#deskFor(interview)
    const task = this.#taskOf(desk.latest, key)
    if (!task || this.#isClosed || signal.aborted) return 'done'
    let isPassedOn = false
    const isKept = (result: Result): boolean => {
      isPassedOn = mayPassOn && isWorkersOwnFailure(result)
      return !isPassedOn
    }
    const { stop, done } = this.#start(desk, key, task.urgency, async (work) => {
      await this.#hooks.sharing?.alone({ id, key }, work.signal, this.#performer(desk, key, work, isKept))
      return isPassedOn ? null : () => this.wake(desk.latest)
    })
    signal.addEventListener('abort', () => stop.abort())
    await done
    return isPassedOn ? 'pass on' : 'done'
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

  #taskOf(interview: Interview, key: string): Task | undefined {
    return tasksFor(interview, this.#hooks.side).find((task) => task.key === key)
  }

  #deskFor(interview: Interview): Desk {
    const desk = this.#desks.get(interview.id) ?? { latest: interview, running: new Map<string, Running>() }
    see(desk, interview)
    return desk
  }

  #startTask(desk: Desk, task: Task): void {
    const { sharing } = this.#hooks
    const interview = desk.latest
    const goOn = (): void => {
      if (!this.wake(desk.latest) && desk.running.size === 0) this.#warm(desk)
    }
    this.#start(desk, task.key, task.urgency, async (work) => {
      const run = this.#performer(desk, task.key, work)
      try {
        if (!sharing) await run(interview)
        else if (!(await sharing.share(interview, task, work.signal, run))) return null
      } catch (error) {
        if (!(error instanceof Preempted) && !work.signal.aborted) throw error
      }
      return goOn
    })
  }

  /** Its argument may have been read later than the task was found, and so may no longer be owed it. */
  #performer(
    desk: Desk,
    key: string,
    work: Work,
    isKept?: (result: Result) => boolean,
  ): (interview: Interview) => Promise<void> {
    return async (interview) => {
      const { id } = interview
      see(desk, interview)
      const task = this.#taskOf(interview, key)
      if (!task) return
      const started = performance.now()
      await perform(task, interview, {
        examiner: this.#hooks.examinerFor(interview),
        shelf: this.#hooks.shelf,
        work,
        speak: (text) => {
          if (work.urgency() === 'waiting') this.#hooks.onText(id, positionOf(desk.latest.state), text)
        },
        askedBefore: () => this.#repository.askedOutside(id),
        saveReport: () => this.#hooks.saveReport(interview),
        commit: async (result) => {
          if (isKept?.(result) === false) return
          const after = await this.#repository.update(id, ({ state, setup }) =>
            withResult(state, setup.options, result),
          )
          see(desk, after)
          this.#hooks.onChange(after)
          // The questioner has more to write, and what it has written may be waiting for key points.
          if (this.#desks.get(id) === desk) this.wake(after)
        },
      })
      log('info', 'task', { interview: id, task: key, ms: Math.round(performance.now() - started) })
    }
  }

  /** The candidate's typing time is free, so the prober's prompt is read now. Nothing depends on it. */
  #warm(desk: Desk): void {
    const interview = desk.latest
    if (otherSideOf(interview, this.#hooks.side)) return
    const question = openQuestion(interview.state)
    const examiner = this.#hooks.examinerFor(interview)
    if (!question || !examiner.prepareToProbe || interview.state.awaiting || this.#isClosed) return
    this.#start(desk, WARM_UP, 'warm-up', async (work) => {
      await examiner.prepareToProbe?.(proberBrief(interview, question), work).catch(() => {})
      return null
    })
  }

  #start(desk: Desk, key: string, urgency: Urgency, run: (work: Work) => Promise<Next>): Running {
    const { id } = desk.latest
    const stop = new AbortController()
    const work: Work = {
      signal: stop.signal,
      urgency: () => running.urgency,
      record: (call) => {
        const { role, model, outcome, milliseconds: ms } = call
        log(['ok', 'stopped'].includes(outcome) ? 'debug' : 'warn', 'model call', {
          interview: id,
          role,
          model,
          outcome,
          ms,
        })
        return this.#repository.recordCall(id, call)
      },
    }
    const finish = (next: Next): void => {
      desk.running.delete(key)
      if (this.#desks.get(id) !== desk) return
      next?.()
      if (desk.running.size === 0) this.#desks.delete(id)
    }
    const done = Promise.resolve(work)
      .then(run)
      .then(finish, (error: unknown) => {
        if (!stop.signal.aborted) this.#hooks.onStall(id, error)
        finish(null)
      })
    const running: Running = { urgency, stop, done }
    desk.running.set(key, running)
    this.#desks.set(id, desk)
    return running
  }
}
