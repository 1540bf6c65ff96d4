// `secure_delete` zeroes a deleted row, but neither its copies in the write-ahead log nor the scrap that is left when
// SQLite repacks a page: the row as it stood before, in the page's unallocated middle. In SQL only `vacuum` clears
// that, and it stops every writer while it copies the database. So those bytes, which SQLite never reads, are zeroed
// in the file. The layout is in https://www.sqlite.org/fileformat2.html#b_tree_pages.
import { fsyncSync, readSync, statSync, writeSync } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { logFault } from '../log.ts'

export const BUSY_MILLISECONDS = 5000
const RETRY_MILLISECONDS = 100
const PAGES_AT_ONCE = 256

/** By a b-tree page's first byte. Any other page begins with a page's number, and so with 0 or 1 below `MOST_PAGES`. */
const headerLengths: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 }
const MOST_PAGES = 2 ** 25
const zeroes = Buffer.alloc(2 ** 16)

/** What lies between a page's cell pointers and its cells, unless that is all zero. */
function scrapIn(page: Buffer): { start: number; length: number } | null {
  const header = headerLengths[page.readUInt8(0)]
  if (header === undefined) return null
  const start = header + 2 * page.readUInt16BE(3)
  const gap = page.subarray(start, page.readUInt16BE(5) || page.length)
  return gap.equals(zeroes.subarray(0, gap.length)) ? null : { start, length: gap.length }
}

/** Runs a step while the connection is in no transaction. */
type Alone = (step: () => boolean) => Promise<boolean>

export class Scraps {
  readonly #sqlite: DatabaseSync
  readonly #file: { path: string; descriptor: number }

  constructor(sqlite: DatabaseSync, file: { path: string; descriptor: number }) {
    this.#sqlite = sqlite
    this.#file = file
  }

  /** Another process's long read, such as an export, keeps the old pages. Then this returns, and goes on trying. */
  async erase(alone: Alone): Promise<void> {
    const deadline = performance.now() + BUSY_MILLISECONDS
    while (this.#sqlite.isOpen && !(await this.#attempt(alone))) {
      if (performance.now() > deadline) return this.#eraseLater(alone)
      await sleep(RETRY_MILLISECONDS)
    }
  }

  #eraseLater(alone: Alone): void {
    const again = () => void this.#attempt(alone).then((isDone) => isDone || this.#eraseLater(alone), logFault)
    setTimeout(() => this.#sqlite.isOpen && again(), BUSY_MILLISECONDS).unref()
  }

  async #attempt(alone: Alone): Promise<boolean> {
    if (!(await alone(() => this.#emptyLog()))) return false
    // Only a database that was made so by hand, or is over 137 GB, has other pages that could pass for a b-tree's.
    if (this.#pragma('auto_vacuum') !== 0 || this.#pragma('page_count') >= MOST_PAGES)
      return alone(() => this.#vacuum())
    const size = this.#pragma('page_size')
    const places = await this.#find(size)
    return this.#sqlite.isOpen && alone(() => this.#emptyLog() && this.#zero(places, size))
  }

  /** Where the pages with a scrap begin. It takes no lock, and lets requests in between its reads. */
  async #find(size: number): Promise<number[]> {
    const places: number[] = []
    const pages = Buffer.alloc(size * PAGES_AT_ONCE)
    for (let place = 0; this.#sqlite.isOpen; place += pages.length) {
      const read = readSync(this.#file.descriptor, pages, { position: place })
      for (let at = 0; at + size <= read; at += size)
        if (scrapIn(pages.subarray(at, at + size))) places.push(place + at)
      if (read < pages.length) break
      await nextTurn()
    }
    return places
  }

  #zero(places: number[], size: number): boolean {
    if (places.length === 0) return true
    const { path, descriptor } = this.#file
    this.#sqlite.exec('begin immediate')
    try {
      // With the write lock held and nothing in the log, no process can change the file.
      if (statSync(`${path}-wal`).size > 0) return false
      const page = Buffer.alloc(size)
      for (const position of places) {
        const scrap = readSync(descriptor, page, { position }) === size && scrapIn(page)
        if (scrap) writeSync(descriptor, zeroes, 0, scrap.length, position + scrap.start)
      }
      fsyncSync(descriptor)
      // A cached page would bring its scrap back. Any write makes other connections drop theirs.
      this.#sqlite.exec('pragma user_version = 0; pragma shrink_memory')
      return true
    } finally {
      if (this.#sqlite.isTransaction) this.#sqlite.exec('commit')
    }
  }

  #vacuum(): boolean {
    this.#sqlite.exec('vacuum')
    return this.#emptyLog()
  }

  /** False if another process is in the way. Waiting for it here would hold up every request. */
  #emptyLog(): boolean {
    this.#sqlite.exec('pragma busy_timeout = 0')
    try {
      return this.#pragma('wal_checkpoint(truncate)') === 0
    } finally {
      this.#sqlite.exec(`pragma busy_timeout = ${BUSY_MILLISECONDS}`)
    }
  }

  #pragma(name: string): number {
    return Number(Object.values(this.#sqlite.prepare(`pragma ${name}`).get() ?? {})[0])
  }
}
