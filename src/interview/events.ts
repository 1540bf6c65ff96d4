import { EventEmitter } from 'node:events'
import type { ProblemRecord } from '../problem.ts'
import type { Cluster } from '../store/cluster.ts'
import type { InterviewEvent } from './view.ts'

export type Listener = (event: InterviewEvent) => void

/** What one process tells the others. A view would not fit, so each reads its own. */
type News = { id: string } & (
  | Exclude<InterviewEvent, { type: 'view' }>
  | { type: 'changed' }
  | { type: 'stall'; problem: ProblemRecord | null }
)

/** Carries an interview's events to whoever watches it, in this process or another. */
export class Events {
  readonly #listeners = new EventEmitter<Record<string, [InterviewEvent]>>().setMaxListeners(0)
  /** Failures that could not be stored, usually because storage is what failed. */
  readonly #stalls = new Map<string, ProblemRecord>()
  /** The revision that each interview's watchers were last sent. */
  readonly #sent = new Map<string, number>()
  readonly #cluster: Cluster | null
  readonly #reread: (id: string) => void

  /** `reread` is called for an interview that another process may have changed. */
  constructor(cluster: Cluster | null, reread: (id: string) => void) {
    this.#cluster = cluster
    this.#reread = reread
    cluster?.subscribe(
      (message) => this.#receive(message as News),
      () => {
        // They may have been lifted meanwhile. One that still holds will come back.
        this.#stalls.clear()
        for (const id of this.watched) reread(id)
      },
    )
  }

  get watched(): string[] {
    return this.#listeners.eventNames().map(String)
  }

  isWatched(id: string): boolean {
    return this.#listeners.listenerCount(id) > 0
  }

  watch(id: string, signal: AbortSignal, listener: Listener): void {
    signal.throwIfAborted()
    this.#listeners.on(id, listener)
    signal.addEventListener('abort', () => {
      this.#listeners.off(id, listener)
      this.#sent.delete(id)
    })
  }

  /** For a process that died between a write and its message. `revisions` has those of the watched that still exist. */
  catchUp(revisions: Map<string, number>): void {
    for (const id of this.watched) if (this.#sent.get(id) !== (revisions.get(id) ?? 0)) this.#reread(id)
  }

  /** To this process's watchers alone. */
  deliver(id: string, event: InterviewEvent): void {
    if (event.type === 'deleted') this.#stalls.delete(id)
    if (event.type === 'view' && this.isWatched(id)) this.#sent.set(id, event.view.revision)
    this.#listeners.emit(id, event)
  }

  publish(id: string, event: InterviewEvent): void {
    this.deliver(id, event)
    this.#tell(event.type === 'view' ? { id, type: 'changed' } : { id, ...event })
  }

  stallOf(id: string): ProblemRecord | undefined {
    return this.#stalls.get(id)
  }

  /** Null lifts it, also in a process that stalled before this one started. */
  setStall(id: string, problem: ProblemRecord | null): void {
    this.#keep(id, problem)
    this.#tell({ id, type: 'stall', problem })
  }

  #keep(id: string, problem: ProblemRecord | null): void {
    this.#sent.delete(id)
    if (problem) this.#stalls.set(id, problem)
    else this.#stalls.delete(id)
  }

  #tell(news: News): void {
    this.#cluster?.publish(`${news.id} ${news.type}`, news)
  }

  #receive({ id, ...news }: News): void {
    if (news.type === 'stall') this.#keep(id, news.problem)
    if (news.type === 'text') this.deliver(id, news)
    if (news.type === 'changed' || news.type === 'deleted') this.#reread(id)
  }
}
