import { setImmediate } from 'node:timers/promises'
import { logFault } from '../log.ts'
import { inBatches } from '../store/batches.ts'
import { eraseDeleted } from '../store/database.ts'
import { now } from '../time.ts'
import type { Candidate } from './candidate-repository.ts'
import type { Parts } from './parts.ts'

const SWEEP_MILLISECONDS = 60_000

type Gone = Pick<Candidate, 'id' | 'opening_id'>

/** Erases candidates, when asked to or when their time is up. Any number of processes may do so at once. */
export class Retention {
  readonly #parts: Parts
  #timer: NodeJS.Timeout | undefined
  #purging: Promise<unknown> = Promise.resolve()

  constructor(parts: Parts) {
    this.#parts = parts
  }

  async start(): Promise<void> {
    this.#parts.interviews.afterDeleting((openingIds) => this.#dropEmptyFolders(openingIds))
    await this.purge()
    const sweep = () => void this.purge().catch(logFault)
    this.#timer = setInterval(sweep, SWEEP_MILLISECONDS).unref()
  }

  /** Nothing that had expired when this was called is left when it returns. With nothing due, it is one look-up. */
  async purge(): Promise<void> {
    const due = () => this.#parts.candidates.dueForErasure(now())
    if ((await due()).length === 0) return
    const purged = this.#purging.then(async () => this.erase(await due()))
    this.#purging = purged.catch(() => {})
    await purged
  }

  /** Their documents, call records, reports, packets, reviews and decisions go with them, bytes and all. */
  async erase(gone: Gone[]): Promise<void> {
    if (gone.length === 0) return
    await this.#drop(gone)
    await this.#dropEmptyFolders(gone.map(({ opening_id }) => opening_id))
    await eraseDeleted(this.#parts.db)
  }

  async eraseOpening(id: string): Promise<void> {
    const { db, candidates, openings } = this.#parts
    await this.#drop(await candidates.inOpening(id))
    await openings.delete(id)
    await eraseDeleted(db)
  }

  async #drop(gone: Gone[]): Promise<void> {
    const { interviews, candidates } = this.#parts
    for (const ids of inBatches(gone.map(({ id }) => id))) {
      // The candidate's row goes last, so that an erasure which is interrupted is found again.
      await interviews.drop(ids)
      await candidates.delete(ids)
      await setImmediate()
    }
  }

  /** A folder's opening holds questions that were taken from its candidates' transcripts. */
  async #dropEmptyFolders(openingIds: string[]): Promise<void> {
    const { candidates, openings } = this.#parts
    for (const id of new Set(openingIds))
      if ((await openings.find(id))?.folder && (await candidates.isEmpty(id))) await openings.delete(id)
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer)
    await this.#purging
  }
}
