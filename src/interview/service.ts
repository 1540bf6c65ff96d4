import { EventEmitter } from 'node:events'
import type { Examiners } from '../examiner/examiners.ts'
import type { Shelf } from '../library/shelf.ts'
import type { CallRecord } from '../model/call-record.ts'
import type { ProblemRecord } from '../problem.ts'
import { reportMarkdown } from '../report/markdown.ts'
import type { Report } from '../report/report.ts'
import type { Rubric } from '../scoring/rubric.ts'
import type { Home } from '../store/home.ts'
import { asProblem } from '../store/storage-problem.ts'
import { withAction } from './actions.ts'
import { scoreAgain, withDispute, type Objection } from './dispute.ts'
import type { Interview } from './interview.ts'
import { matchRequirements } from './match.ts'
import { newInterview } from './new-interview.ts'
import type { Action, NewInterview } from './options.ts'
import { viewOf } from './present.ts'
import { notEnded } from './problems.ts'
import type { InterviewRepository } from './repository.ts'
import { Runner } from './runner.ts'
import { pendingTasks } from './tasks.ts'
import type { InterviewEvent, InterviewSummary, InterviewView, RequirementMatch } from './view.ts'

type Listener = (event: InterviewEvent) => void

/** What scores are given by, and held against. */
export interface Standards {
  rubric(choice: NewInterview['rubric']): Promise<Rubric>
  /** The report, with what is known of its scorer's agreement with people. */
  report(interview: Interview): Promise<Report>
}

const DAY = 24 * 60 * 60 * 1000

/** Everything that a face can do with interviews. */
export class Interviews {
  readonly #repository: InterviewRepository
  readonly #examiners: Examiners
  readonly #home: Home
  readonly #standards: Standards
  readonly #runner: Runner
  readonly #events = new EventEmitter<Record<string, [InterviewEvent]>>().setMaxListeners(0)
  /** Failures that could not be stored, usually because storage is what failed. */
  readonly #stalls = new Map<string, ProblemRecord>()

  constructor(repository: InterviewRepository, examiners: Examiners, home: Home, standards: Standards, shelf: Shelf) {
    this.#repository = repository
    this.#examiners = examiners
    this.#home = home
    this.#standards = standards
    this.#runner = new Runner(repository, {
      shelf,
      examinerFor: ({ setup }) => examiners.get(setup.examiner, setup.models),
      saveReport: async (interview) =>
        home.write(`${interview.id}/report.md`, reportMarkdown(await standards.report(interview))),
      onChange: (interview) => this.#publish(interview),
      onText: (id, position, text) => this.#events.emit(id, { type: 'text', position, text }),
      onStall: (id, error) => void this.#stall(id, error),
    })
  }

  /** Returns at once; the first question follows as events. */
  async start(input: NewInterview, rubric?: Rubric): Promise<InterviewView> {
    rubric ??= await this.#standards.rubric(input.rubric)
    const interview = newInterview(input, this.#examiners.choose(input.examiner), rubric)
    await this.#repository.insert(interview, { resume: input.resume, job: input.job })
    this.#runner.wake(interview)
    return this.#view(interview)
  }

  /** The action is on disk when this returns, and no model has been called for it before. */
  async act(id: string, action: Action): Promise<InterviewView> {
    const interview = await this.#repository.update(id, ({ state, setup }) => withAction(state, setup.options, action))
    this.#stalls.delete(id)
    this.#runner.wake(interview)
    return this.#publish(interview)
  }

  async view(id: string): Promise<InterviewView> {
    return this.#view(await this.#repository.get(id))
  }

  /** Sends the current view and then every event, until `signal` aborts. Work that a dead process left is picked up. */
  async watch(id: string, signal: AbortSignal, listener: Listener): Promise<void> {
    signal.throwIfAborted()
    this.#events.on(id, listener)
    signal.addEventListener('abort', () => this.#events.off(id, listener), { once: true })
    const interview = await this.#repository.get(id)
    if (!this.#stalls.has(id)) this.#runner.wake(interview)
    listener({ type: 'view', view: this.#view(interview) })
  }

  /** Waits for the candidate's turn, a problem or the end. */
  turnOver(id: string, onEvent?: Listener): Promise<InterviewView> {
    return this.#until(id, ({ waitingFor }) => waitingFor !== 'interviewer', onEvent)
  }

  /** Waits until nothing is left to write, score or save. */
  settled(id: string, onEvent?: Listener): Promise<InterviewView> {
    return this.#until(id, (_view, interview) => pendingTasks(interview).length === 0, onEvent)
  }

  async report(id: string): Promise<Report> {
    const interview = await this.#repository.get(id)
    if (interview.state.status !== 'ended') throw notEnded()
    return this.#standards.report(interview)
  }

  /** Nothing is stored until the second scoring has succeeded, so a failure leaves the finding open to dispute. */
  async dispute(id: string, objection: Objection, signal = new AbortController().signal): Promise<Report> {
    const before = await this.#repository.get(id)
    const second = await scoreAgain(
      before,
      objection,
      this.#examiners.get(before.setup.examiner, before.setup.models),
      {
        signal,
        urgency: () => 'waiting',
        record: (call) => this.#repository.recordCall(id, call),
      },
    )
    const interview = await this.#repository.update(id, (latest) => withDispute(latest, objection, second))
    this.#runner.wake(interview)
    this.#publish(interview)
    return this.#standards.report(interview)
  }

  async match(id: string): Promise<RequirementMatch[]> {
    const { setup } = await this.#repository.get(id)
    return matchRequirements(setup.job, (await this.#repository.documents(id)).resume)
  }

  async calls(id: string): Promise<CallRecord[]> {
    await this.#repository.get(id)
    return this.#repository.calls(id)
  }

  list(page: { limit: number; before?: string | undefined }): Promise<InterviewSummary[]> {
    return this.#repository.list(page)
  }

  async delete(id: string): Promise<void> {
    await this.#repository.get(id)
    await this.erase([id])
  }

  async purge(retentionDays: number): Promise<void> {
    await this.erase(await this.#repository.idsCreatedBefore(new Date(Date.now() - retentionDays * DAY).toISOString()))
  }

  async resumePending(): Promise<void> {
    for (const id of await this.#repository.idsWithWork()) this.#runner.wake(await this.#repository.get(id))
  }

  close(): Promise<void> {
    return this.#runner.stop()
  }

  async #until(
    id: string,
    isDone: (view: InterviewView, interview: Interview) => boolean,
    onEvent?: Listener,
  ): Promise<InterviewView> {
    const watching = new AbortController()
    let changed = Promise.withResolvers<void>()
    try {
      await this.watch(id, watching.signal, (event) => {
        onEvent?.(event)
        if (event.type !== 'text') changed.resolve()
      })
      for (;;) {
        changed = Promise.withResolvers<void>()
        const interview = await this.#repository.get(id)
        const view = this.#view(interview)
        if (view.problem || isDone(view, interview)) {
          onEvent?.({ type: 'view', view })
          return view
        }
        await changed.promise
      }
    } finally {
      watching.abort()
    }
  }

  async erase(ids: string[]): Promise<void> {
    for (const id of ids) {
      await this.#runner.stop(id)
      this.#home.removeFolder(id)
    }
    await this.#repository.erase(ids)
    for (const id of ids) this.#events.emit(id, { type: 'deleted' })
  }

  #view(interview: Interview): InterviewView {
    const view = viewOf(interview, this.#examiners.modelName(interview.setup.examiner))
    return { ...view, problem: this.#stalls.get(interview.id) ?? view.problem }
  }

  #publish(interview: Interview): InterviewView {
    const view = this.#view(interview)
    this.#events.emit(interview.id, { type: 'view', view })
    return view
  }

  async #stall(id: string, error: unknown): Promise<void> {
    this.#stalls.set(id, asProblem(this.#home, error).toRecord())
    try {
      this.#publish(await this.#repository.get(id))
    } catch {
      // Another process has deleted it.
      this.#stalls.delete(id)
      this.#events.emit(id, { type: 'deleted' })
    }
  }
}
