import type { Attempt } from '../interview/attempt.ts'
import { attemptsIn, byLatestSat, type StoredSummary } from '../interview/present.ts'
import { inBatches } from '../store/batches.ts'
import type { Database } from '../store/database.ts'

interface Entry {
  revision: number
  summary: StoredSummary
  attempts: Attempt[]
}

export interface Practice {
  /** Latest first, as are the attempts. */
  summaries: StoredSummary[]
  attempts: Attempt[]
}

/** The owner's summaries. Each read checks every revision, so it is right whoever wrote, and parses only what changed. */
export class Summaries {
  readonly #db: Database
  #known = new Map<string, Entry>()

  constructor(db: Database) {
    this.#db = db
  }

  async read(): Promise<Practice> {
    const interviews = this.#db.selectFrom('interviews')
    const current = await interviews
      .select(['id', 'revision'])
      .where('opening_id', 'is', null)
      .orderBy('created_at', 'desc')
      .execute()
    const known = new Map<string, Entry>()
    const changed: string[] = []
    for (const { id, revision } of current) {
      const entry = this.#known.get(id)
      if (entry?.revision === revision) known.set(id, entry)
      else changed.push(id)
    }
    for (const ids of inBatches(changed)) {
      for (const row of await interviews.select(['id', 'revision', 'summary']).where('id', 'in', ids).execute()) {
        const summary = JSON.parse(row.summary) as StoredSummary
        known.set(row.id, { revision: row.revision, summary, attempts: attemptsIn(summary) })
      }
    }
    this.#known = known
    const entries = current.flatMap(({ id }) => known.get(id) ?? []).sort((a, b) => byLatestSat(a.summary, b.summary))
    return { summaries: entries.map(({ summary }) => summary), attempts: entries.flatMap(({ attempts }) => attempts) }
  }
}
