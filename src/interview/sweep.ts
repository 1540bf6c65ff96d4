import { factsOf, log } from '../log.ts'

const PAUSE_MILLISECONDS = 3000
/** However long the backlog, going through it takes at most a tenth of the time. */
const PAUSE_PER_PASS = 10

/** Repeats a look for work that a dead process, or a lost message, has left undone. */
export class Sweep {
  readonly #pass: () => Promise<void>
  #timer: NodeJS.Timeout | null
  #passing: Promise<void> | undefined

  constructor(pass: () => Promise<void>) {
    this.#pass = pass
    this.#timer = this.#after(PAUSE_MILLISECONDS)
  }

  async stop(): Promise<void> {
    if (this.#timer) clearTimeout(this.#timer)
    this.#timer = null
    await this.#passing
  }

  #after(milliseconds: number): NodeJS.Timeout {
    return setTimeout(() => {
      this.#passing = this.#run()
    }, milliseconds)
  }

  async #run(): Promise<void> {
    let pause = PAUSE_MILLISECONDS
    const started = performance.now()
    try {
      await this.#pass()
      pause = Math.max(pause, (performance.now() - started) * PAUSE_PER_PASS)
    } catch (error) {
      log('warn', 'sweep failed', factsOf(error))
    }
    if (this.#timer) this.#timer = this.#after(pause)
  }
}
