import PQueue from 'p-queue'

const priorities = { waiting: 3, soon: 2, background: 1, 'warm-up': 0 }
/** `waiting` means that the user is looking at a spinner. */
export type Urgency = keyof typeof priorities

/** A call gave its slot to one that the user waits for, and should be made again. */
export class Preempted extends Error {}

interface Running {
  urgency: () => Urgency
  stop: AbortController
}

/** Orders the calls to one endpoint. */
export class CallQueue {
  readonly #queue = new PQueue({ concurrency: 1 })
  readonly #running = new Set<Running>()

  get isIdle(): boolean {
    return this.#queue.size + this.#queue.pending === 0
  }

  /** Urgency is a function because a call may start ahead of the user, who then catches up with it. */
  async run<Result>(
    { slots, urgency, signal }: { slots: number; urgency: () => Urgency; signal: AbortSignal },
    call: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    this.#queue.concurrency = slots
    // A server with several slots shares itself out, and an abandoned call would still be paid for.
    if (urgency() === 'waiting' && slots > 1) return call(signal)

    const running = { urgency, stop: new AbortController() }
    const result = this.#queue.add(
      async () => {
        this.#running.add(running)
        try {
          return await call(AbortSignal.any([signal, running.stop.signal]))
        } finally {
          this.#running.delete(running)
        }
      },
      { priority: priorities[urgency()], signal },
    )
    if (urgency() === 'waiting') this.#preempt()
    return result
  }

  #preempt(): void {
    for (const { urgency, stop } of this.#running) if (urgency() !== 'waiting') stop.abort(new Preempted())
  }
}
