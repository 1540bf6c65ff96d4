import { realpath } from 'node:fs/promises'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import PQueue from 'p-queue'
import type { Home } from '../store/home.ts'
import { termsOf } from '../text/terms.ts'
import { fillBudget } from '../text/tokens.ts'
import type { ImportRun } from './import-run.ts'
import { wholeText, type Item } from './item.ts'
import { libraryLimits } from './limits.ts'
import { ambiguousSource, noSuchSource } from './problems.ts'
import type { LibraryRepository } from './repository.ts'
import { distinctItems } from './shelf.ts'
import type { ImportOptions, ImportResult, Source } from './view.ts'

export interface SearchOptions {
  limit?: number | undefined
  /** Tokens that the results may take together. */
  budget?: number | undefined
}

/** A path typed into a page has met no shell: it may start with `~`, or be in the quotes that Windows copies it in. */
const fullPath = (typed: string): string =>
  resolve(typed.replace(/^"(.*)"$/, '$1').replace(/^~(?=$|[\\/])/, () => homedir()))

/** Everything that a face can do with the user's banks, notes and code. */
export class Library {
  readonly #repository: LibraryRepository
  readonly #home: Home
  readonly #changes = new PQueue({ concurrency: 1 })
  readonly #closing = new AbortController()

  constructor(repository: LibraryRepository, home: Home) {
    this.#repository = repository
    this.#home = home
  }

  /** Adds a file or folder on this machine, or updates it. */
  add(path: string, options: ImportOptions = {}): Promise<ImportResult> {
    return this.#import((run) => run.addPath(fullPath(path), this.#home.path), options)
  }

  /** Replaces an earlier upload of the same name. */
  upload(name: string, bytes: Uint8Array, options: ImportOptions = {}): Promise<ImportResult> {
    return this.#import((run) => run.addUpload(name, bytes), options)
  }

  list(): Promise<Source[]> {
    return this.#repository.sources()
  }

  /** Best first. With a budget and no limit, as many as fit. */
  async search(query: string, { limit, budget }: SearchOptions = {}): Promise<Item[]> {
    const most = limit ?? (budget ? 200 : 10)
    const hits = await this.#repository.search(termsOf(query.slice(0, libraryLimits.queryCharacters)), most * 2)
    return fillBudget(distinctItems(hits), budget ?? Infinity, wholeText).slice(0, most)
  }

  /** The source with this id, path or name. */
  async find(given: string): Promise<Source> {
    const sources = await this.list()
    const real = await realpath(fullPath(given)).catch(() => fullPath(given))
    const exact = sources.find(({ id, path }) => id === given || path === real)
    const named = exact ? [exact] : sources.filter(({ name }) => name === given)
    if (named.length > 1)
      throw ambiguousSource(
        given,
        named.map(({ id }) => id),
      )
    if (!named[0]) throw noSuchSource(given)
    return named[0]
  }

  /** Erases what the library holds of a source. The user's own files are never touched. */
  remove(given: string): Promise<void> {
    return this.#changes.add(async () => {
      const repository = this.#repository
      const { id } = await this.find(given)
      const files = (await repository.files()).filter(({ source_id }) => source_id === id)
      const steps = []
      for (const file of files) steps.push(await repository.stepsToErase(file.id))
      await repository.run(steps.flat())
      await repository.tidy(true)
    })
  }

  async close(): Promise<void> {
    this.#closing.abort()
    await this.#changes.onIdle()
  }

  #import(start: (run: ImportRun) => Promise<ImportResult>, options: ImportOptions): Promise<ImportResult> {
    const signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])])
    return this.#changes.add(async () => {
      const { ImportRun } = await import('./import-run.ts')
      return start(new ImportRun(this.#repository, { ...options, signal }))
    })
  }
}
