import { sql } from 'kysely'
import type { Database } from '../database.ts'
import type { SharedFiles } from '../storage.ts'
import type { Notices } from './notices.ts'

const CHANGED = 'files'

/** What the data folder's small files hold under SQLite. They are read on every model call, so each process keeps a copy. */
export class DatabaseFiles implements SharedFiles {
  readonly #db: Database
  readonly #notices: Notices
  #texts = new Map<string, string | null>()
  #reads = { begun: 0, kept: 0 }

  constructor(db: Database, notices: Notices) {
    this.#db = db
    this.#notices = notices
    const refresh = (): void => void this.refresh().catch(() => {})
    notices.on('gap', refresh).on('message', (message) => {
      if (Object.hasOwn(message as object, CHANGED)) refresh()
    })
  }

  pathOf(name: string): string {
    return `${name} in the database's table shared_files`
  }

  read(name: string): string | null {
    return this.#texts.get(name) ?? null
  }

  async update(name: string, change: (text: string | null) => string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      // A write that changes nothing locks the row, also where there was none.
      const { rows } = await sql<{ text: string | null }>`
        insert into shared_files (name) values (${name})
        on conflict (name) do update set name = excluded.name returning text`.execute(db)
      await sql`update shared_files set text = ${change(rows[0]?.text ?? null)} where name = ${name}`.execute(db)
    })
    this.#notices.publish(CHANGED, { [CHANGED]: true })
    await this.refresh()
  }

  async refresh(): Promise<void> {
    const read = ++this.#reads.begun
    const { rows } = await sql<{ name: string; text: string | null }>`select * from shared_files`.execute(this.#db)
    // Reads overtake each other, and a slow one must not bring back a consent that was withdrawn.
    if (read < this.#reads.kept) return
    this.#reads.kept = read
    this.#texts = new Map(rows.map(({ name, text }) => [name, text]))
  }
}
