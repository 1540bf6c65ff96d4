import { setTimeout as sleep } from 'node:timers/promises'

/** Seconds that can be made to pass faster while nobody is waiting. */
export class Clock {
  #speed = 1
  #since = performance.now()
  #before = 0

  get now(): number {
    return this.#before + ((performance.now() - this.#since) / 1000) * this.#speed
  }

  setSpeed(speed: number): void {
    this.#before = this.now
    this.#since = performance.now()
    this.#speed = speed
  }

  /** Returns early if `signal` aborts. It wakes often, as the speed may change meanwhile. */
  async until(time: number, signal?: AbortSignal): Promise<void> {
    while (this.now < time && !signal?.aborted)
      await sleep(Math.max(0, Math.min(4, ((time - this.now) * 1000) / this.#speed)))
  }
}
