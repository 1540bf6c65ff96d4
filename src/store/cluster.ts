export interface Attempt {
  job: unknown
  signal: AbortSignal
  /** There is another worker to try it, and it has not been passed on too often. */
  mayPassOn: boolean
}

/** What processes that share a PostgreSQL database use to work together. */
export interface Cluster {
  /**
   * Tells the other processes, in order and without waiting. An unsent message gives way to a later one with the
   * same key. Any message may be lost, so it can only say that something has changed, or be harmless to miss.
   */
  publish(key: string, message: object): void
  /** `onGap` is called when messages may have been missed. */
  subscribe(onMessage: (message: unknown) => void, onGap: () => void): void
  /** False, without running `work`, if another process has the lock. A process's locks end with it. */
  ifFree(name: string, work: () => Promise<void>): Promise<boolean>
  /** The `viva worker` processes that are taking jobs. */
  workers(): Promise<number>
  /** Does nothing if the job of this name is queued or running. */
  enqueue(name: string, job: object): Promise<void>
  /** Takes jobs until the function that it gives is called, which lets those in hand finish for a while. */
  work(concurrency: number, handle: (attempt: Attempt) => Promise<'done' | 'pass on'>): Promise<() => Promise<void>>
}
