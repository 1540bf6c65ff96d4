/** Counts one agent's refused replies in a row, so that a model that cannot comply does not loop. */
export class Refusals {
  readonly #limit: number
  readonly #replies = new Set<string>()

  constructor(limit: number) {
    this.#limit = limit
  }

  /** Several bad calls in one reply are one try: the model has had no chance to correct them. */
  mayRefuse(reply: string): boolean {
    if (this.#replies.size < this.#limit) this.#replies.add(reply)
    return this.#replies.has(reply)
  }
}
