import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { sql } from 'kysely'
import type { Db } from 'pg-boss'
import type { Database } from '../database.ts'

const CHANNEL = 'viva'
/** NOTIFY refuses a payload of 8,000 bytes or more. */
const MOST_BYTES = 7999

/** Messages between processes, over LISTEN and NOTIFY. */
export class Notices extends EventEmitter<{ message: [unknown]; gap: [] }> {
  readonly #db: Database
  readonly #self = randomUUID()
  readonly #unsent = new Map<string, string>()
  #sending: Promise<void> | undefined
  #listener: { close(): Promise<void> } | undefined

  constructor(db: Database) {
    super()
    this.#db = db
  }

  /** On a connection of pg-boss's, which checks it every few seconds and renews it when it drops. */
  async listen(connections: Db): Promise<void> {
    const receive = (payload: string): void => {
      const [, sender, json] = /^([\da-f-]{36}) (\{.*\})$/s.exec(payload) ?? []
      if (json && sender !== this.#self) this.emit('message', JSON.parse(json))
    }
    this.#listener = await connections.listen?.(CHANNEL, receive, () => this.emit('gap'))
  }

  publish(key: string, message: object): void {
    const payload = `${this.#self} ${JSON.stringify(message)}`
    if (Buffer.byteLength(payload) > MOST_BYTES) return
    this.#unsent.delete(key)
    this.#unsent.set(key, payload)
    this.#sending ??= this.#send()
  }

  async close(): Promise<void> {
    await Promise.all([this.#sending, this.#listener?.close()])
  }

  /** One statement at a time keeps the order, and takes all that has gathered meanwhile. */
  async #send(): Promise<void> {
    while (this.#unsent.size > 0) {
      const payloads = [...this.#unsent.values()]
      this.#unsent.clear()
      await sql`select pg_notify(${CHANNEL}, unnest(${payloads}::text[]))`.execute(this.#db).catch(() => {})
    }
    this.#sending = undefined
  }
}
