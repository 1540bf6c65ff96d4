import type { Examiners } from '../examiner/examiners.ts'
import type { Shelf } from '../library/shelf.ts'
import { factsOf, log } from '../log.ts'
import type { CallRecord } from '../model/call-record.ts'
import { Problem } from '../problem.ts'
import { reportMarkdown } from '../report/markdown.ts'
import type { Report } from '../report/report.ts'
import type { Rubric } from '../scoring/rubric.ts'
import type { Home } from '../store/home.ts'
import { asProblem, DatabaseUnavailable } from '../store/storage-problem.ts'
import { daysAfter, now } from '../time.ts'
import { withAction } from './actions.ts'
import { scoreAgain, withDispute, type Objection } from './dispute.ts'
import { Events, type Listener } from './events.ts'
import type { Interview, Side } from './interview.ts'
import { matchRequirements } from './match.ts'
import { newInterview } from './new-interview.ts'
import type { Action, NewInterview } from './options.ts'
import { viewOf } from './present.ts'
import { needsPostgres, notEnded } from './problems.ts'
import type { Documents, InterviewRepository } from './repository.ts'
import { Runner } from './runner.ts'
import type { Job, Sharing } from './sharing.ts'
import { awaitedSide, disputeIn, nameOfSide, otherSideOf, waitsFor } from './side.ts'
import { Sweep } from './sweep.ts'
import { pendingTasks } from './tasks.ts'
import type { InterviewSummary, InterviewView, RequirementMatch } from './view.ts'

/** What scores are given by, and held against. */
export interface Standards {
  rubric(choice: NewInterview['rubric']): Promise<Rubric>
  /** The report, with what is known of its scorer's agreement with people. */
  report(interview: Interview): Promise<Report>
}

/** Is given the openings that lost a candidate. */
type Tidy = (openingIds: string[]) => Promise<void>

/** Everything that a face can do with interviews. */
export class Interviews {
  readonly #repository: InterviewRepository
  readonly #examiners: Examiners
  readonly #side: Side
  readonly #home: Home
  readonly #standards: Standards
  readonly #runner: Runner
  readonly #events: Events
  readonly #sharing: Sharing | null
  readonly #sweep: Sweep | null
  readonly #tidies: Tidy[] = []
  #resumesAll = false

  constructor(
    repository: InterviewRepository,
    examiners: Examiners,
    home: Home,
    standards: Standards,
    shelf: Shelf,
    sharing: Sharing | null,
  ) {
    this.#repository = repository
    this.#examiners = examiners
    this.#side = examiners.usesHostModels ? 'host' : 'standalone'
    this.#home = home
    this.#standards = standards
    this.#sharing = sharing
    this.#events = new Events(sharing?.cluster ?? null, (id) => {
      if (this.#events.isWatched(id) || this.#runner.isAtWork(id)) this.#reread(id).catch(() => {})
    })
    this.#sweep = sharing && new Sweep(() => this.#resume())
    this.#runner = new Runner(repository, {
      shelf,
      side: this.#side,
      sharing,
      examinerFor: ({ setup }) => examiners.get(setup.examiner, setup.models),
      saveReport: (interview) => this.#saveReport(interview),
      onChange: (interview) => this.#publish(interview),
      onText: (id, position, text) => this.#events.publish(id, { type: 'text', position, text }),
      onStall: (id, error) => void this.#stall(id, error),
    })
  }

  /** Returns at once; the first question follows as events. */
  async start(input: NewInterview, rubric?: Rubric): Promise<InterviewView> {
    rubric ??= await this.#standards.rubric(input.rubric)
    const interview = newInterview(input, this.#examiners.choose(input.examiner), rubric)
    return this.open(interview, { resume: input.resume, job: input.job })
  }

  /** Stores and starts an interview that another feature has prepared. */
  async open(prepared: Interview, documents: Documents): Promise<InterviewView> {
    const interview = { ...prepared, state: { ...prepared.state, side: this.#side } }
    await this.#repository.insert(interview, documents)
    this.#runner.wake(interview)
    return this.#view(interview)
  }

  /** The action is on disk when this returns, and no model has been called for it before. */
  async act(id: string, action: Action): Promise<InterviewView> {
    const interview = await this.#repository.update(id, (before) => {
      const state = withAction(before.state, before.setup.options, action)
      // Only a retry of the problem that offers this side's model, and never one of a failure on the other side.
      const moves = action.type === 'retry' && awaitedSide(before, this.#side) && this.#canExamine(before)
      return moves ? { ...state, side: this.#side } : state
    })
    this.#events.setStall(id, null)
    this.#runner.wake(interview)
    return this.#publish(interview)
  }

  async view(id: string): Promise<InterviewView> {
    return this.#view(await this.#repository.get(id))
  }

  /** As `view`, for the owner's own practice alone. */
  async ownView(id: string): Promise<InterviewView> {
    return this.#view(await this.#repository.getOwn(id))
  }

  /** Sends the current view and then every event, until `signal` aborts. Work that a dead process left is picked up. */
  async watch(id: string, signal: AbortSignal, listener: Listener): Promise<void> {
    this.#events.watch(id, signal, listener)
    const interview = await this.#repository.get(id)
    if (!this.#events.stallOf(id)) this.#runner.wake(interview)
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

  /** Null where no copy is kept. A server's own disk is out of reach of a deletion made on another. */
  reportPath(id: string): string | null {
    return this.#home.isEphemeral || this.#sharing ? null : this.#home.pathOf(`${id}/report.md`)
  }

  /** Writes the copies that came with none, as imported interviews do. */
  async restoreReports(ids: readonly string[]): Promise<void> {
    for (const id of ids) {
      const interview = this.reportPath(id) ? await this.#find(id) : null
      if (interview?.state.isReportSaved) await this.#saveReport(interview)
    }
  }

  async #saveReport(interview: Interview): Promise<void> {
    if (this.reportPath(interview.id))
      this.#home.write(`${interview.id}/report.md`, reportMarkdown(await this.#standards.report(interview)))
  }

  /** Nothing is stored until the second scoring has succeeded, so a failure leaves the finding open to dispute. */
  async dispute(id: string, objection: Objection, signal = new AbortController().signal): Promise<Report> {
    const before = await this.#repository.get(id)
    const otherSide = otherSideOf(before, this.#side)
    if (otherSide) throw disputeIn(otherSide)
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
    const { setup } = await this.#repository.get(id)
    await this.#remove([{ id, openingId: setup.openingId ?? null }])
  }

  async purge(retentionDays: number): Promise<void> {
    const old = await this.#repository.createdBefore(daysAfter(now(), -retentionDays))
    if (old.length > 0) await this.#remove(old)
  }

  /** Has `tidy` run after each `delete` and `purge`, for what a feature keeps that no single interview owns. */
  afterDeleting(tidy: Tidy): void {
    this.#tidies.push(tidy)
  }

  async #remove(gone: { id: string; openingId: string | null }[]): Promise<void> {
    await this.drop(gone.map(({ id }) => id))
    for (const tidy of this.#tidies) await tidy(gone.flatMap(({ openingId }) => openingId ?? []))
    await this.#repository.eraseDeleted()
  }

  /** Picks up what any interview is owed. On a shared database it goes on doing so, since any process may die. */
  resumePending(): Promise<void> {
    this.#resumesAll = true
    return this.#resume()
  }

  /** Makes this process a worker, until the function that it gives is called. */
  async work(concurrency: number): Promise<() => Promise<void>> {
    if (!this.#sharing) throw needsPostgres()
    this.#sharing.isWorker = true
    this.#resumesAll = true
    return this.#sharing.cluster.work(concurrency, async (attempt) => {
      const { id, key } = attempt.job as Job
      const interview = await this.#find(id)
      return interview ? this.#runner.take(interview, key, attempt) : 'done'
    })
  }

  async close(): Promise<void> {
    await Promise.all([this.#sweep?.stop(), this.#runner.stop()])
  }

  async #resume(): Promise<void> {
    if (!this.#resumesAll && this.#events.watched.length === 0) return
    this.#events.catchUp(await this.#repository.revisions(this.#events.watched))
    for (const id of await this.#repository.idsWithWork()) {
      if (this.#events.stallOf(id) || !(this.#resumesAll || this.#events.isWatched(id))) continue
      const interview = await this.#find(id)
      if (interview && (this.#sharing || this.#canExamine(interview))) this.#runner.wake(interview)
    }
  }

  /** Another process may be at work on the same data. One with no model would only mark that work as failed. */
  #canExamine({ setup }: Interview): boolean {
    return setup.examiner === 'builtin' || this.#examiners.modelName(setup.examiner) !== null
  }

  /** Null once another process has deleted it. */
  #find(id: string): Promise<Interview | null> {
    return this.#repository.get(id).catch((error: unknown) => {
      if (error instanceof Problem && error.kind === 'missing') return null
      throw error
    })
  }

  /** Brings this process's watchers and tasks up to date with what another has done. */
  async #reread(id: string): Promise<void> {
    const interview = await this.#find(id)
    if (!interview) await this.#runner.stop(id)
    else if (this.#runner.isAtWork(id) && !this.#events.stallOf(id)) this.#runner.wake(interview)
    this.#events.deliver(id, interview ? { type: 'view', view: this.#view(interview) } : { type: 'deleted' })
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

  /** Deletes the rows and reports. The caller ends with `eraseDeleted`, once it has deleted whatever goes with them. */
  async drop(named: string[]): Promise<void> {
    const ids = await this.#repository.withRetries(named)
    for (const id of ids) {
      await this.#runner.stop(id)
      this.#home.removeFolder(id)
    }
    await this.#repository.delete(ids)
    for (const id of ids) this.#events.publish(id, { type: 'deleted' })
  }

  #view(interview: Interview): InterviewView {
    const model = this.#examiners.modelName(interview.setup.examiner)
    const otherSide = otherSideOf(interview, this.#side)
    const view = viewOf(interview, otherSide ? nameOfSide(otherSide) : model)
    const awaited = awaitedSide(interview, this.#side)
    const problem = awaited ? waitsFor(awaited, model).toRecord() : view.problem
    return { ...view, problem: this.#events.stallOf(interview.id) ?? problem }
  }

  #publish(interview: Interview): InterviewView {
    const view = this.#view(interview)
    this.#events.publish(interview.id, { type: 'view', view })
    return view
  }

  async #stall(id: string, error: unknown): Promise<void> {
    // The sweep takes the task up again once the database is back.
    if (error instanceof DatabaseUnavailable && error.isOutage) return
    const interview = await this.#find(id).catch(() => undefined)
    if (interview === null) return this.#events.deliver(id, { type: 'deleted' })
    log('error', 'stalled', { interview: id, ...factsOf(error) })
    this.#events.setStall(id, asProblem(this.#home, error).toRecord())
    if (interview) this.#publish(interview)
  }
}
