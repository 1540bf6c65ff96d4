// One import: brings what the library holds of a source into line with the source's files.
import { realpath, stat } from 'node:fs/promises'
import { basename, dirname, relative, sep } from 'node:path'
import { documentLimits } from '../documents/limits.ts'
import { tooManyBytes } from '../documents/problems.ts'
import { readFileBytes } from '../documents/read-document.ts'
import { Problem, type ProblemRecord } from '../problem.ts'
import { digestOf } from '../text/digest.ts'
import { libraryLimits } from './limits.ts'
import { cannotOpen, holdsSecret, nothingToAdd, SECRET, unknownType } from './problems.ts'
import { isCode, isReadable, isRepository, readFile } from './read-file.ts'
import type { LibraryRepository, SourceRecord, Step } from './repository.ts'
import { hasSecretName } from './secrets.ts'
import type { ImportOptions, ImportResult } from './view.ts'
import { walk } from './walk.ts'

interface InputFile {
  /** Its real path, or `upload:` and its name. One file is held once, whichever source brought it last. */
  id: string
  name: string
  bytes(): Promise<Uint8Array>
}

type Options = ImportOptions & { signal: AbortSignal }

/** Small files are stored together, since each transaction waits for the disk. */
const PENDING_STEPS = 200
/** Files that are being parsed while an earlier one is stored. */
const READ_AHEAD = 3

export class ImportRun {
  readonly #repository: LibraryRepository
  readonly #options: Options
  readonly #result: Omit<ImportResult, 'source'> = {
    added: 0,
    updated: 0,
    unchanged: 0,
    removed: 0,
    ignored: 0,
    failed: [],
    warnings: [],
  }
  #isFolder = false
  #isAmongCode = false
  /** Folders that could not be listed: their files have not vanished. */
  #unreadable: string[] = []

  constructor(repository: LibraryRepository, options: Options) {
    this.#repository = repository
    this.#options = options
  }

  addUpload(fileName: string, bytes: Uint8Array): Promise<ImportResult> {
    const name = basename(fileName.replaceAll('\\', '/'))
    if (bytes.length > documentLimits.bytes) throw tooManyBytes()
    return this.#addOne({ id: `upload:${name}`, name, bytes: async () => bytes }, null)
  }

  async addPath(given: string, home: string): Promise<ImportResult> {
    const path = await realpath(given).catch((error: NodeJS.ErrnoException) => {
      throw cannotOpen(given, error)
    })
    const nameOf = (file: string): string => relative(dirname(path), file).replaceAll(sep, '/')
    const inputOf = (file: string): InputFile => ({ id: file, name: nameOf(file), bytes: () => readFileBytes(file) })
    if (!(await stat(path)).isDirectory()) return this.#addOne(inputOf(path), path)

    const { files, leftOut, unreadable } = await walk(
      path,
      await realpath(home).catch(() => home),
      this.#options.signal,
    )
    const notice = (one: { path: string; problem: ProblemRecord }) => ({ file: nameOf(one.path), ...one.problem })
    this.#isFolder = true
    this.#isAmongCode = isRepository(files)
    this.#unreadable = unreadable.map((folder) => folder.path + sep)
    const inputs = files.map(inputOf).filter(({ name }) => isReadable(name, this.#isAmongCode))
    this.#result.ignored = files.length - inputs.length
    this.#result.warnings = leftOut.map(notice)
    this.#result.failed = unreadable.map(notice)
    return this.#add({ id: digestOf(path).slice(0, 12), name: basename(path), path }, inputs)
  }

  #addOne(file: InputFile, path: string | null): Promise<ImportResult> {
    if (hasSecretName(path ?? file.name)) throw holdsSecret()
    if (!isReadable(file.name, false)) throw unknownType()
    return this.#add({ id: digestOf(file.id).slice(0, 12), name: file.name, path }, [file])
  }

  async #add(source: SourceRecord, files: InputFile[]): Promise<ImportResult> {
    const repository = this.#repository
    const held = new Map((await repository.files()).map((file) => [file.id, file]))
    const kept = new Set<string>()
    const pending: Step[] = []
    let refusal: Problem | undefined

    const start = (file: InputFile): Promise<Step[] | null> => {
      const steps = this.#stepsFor(source, file, held.get(file.id))
      // Its failure is met in its turn; until then it must not count as unhandled.
      steps.catch(() => {})
      return steps
    }
    const started: Promise<Step[] | null>[] = []

    for (const [done, file] of files.entries()) {
      const progress = (share: number): void => {
        this.#options.signal.throwIfAborted()
        this.#options.onProgress?.({ file: file.name, done: done + share, total: files.length })
      }
      progress(0)
      started.push(...files.slice(done + started.length, done + 1 + READ_AHEAD).map(start))
      const steps = await started.shift()?.catch((error: unknown) => {
        this.#options.signal.throwIfAborted()
        refusal = error instanceof Problem ? error : Problem.unexpected(error)
        return this.#refuse(file, refusal)
      })
      if (!steps) continue
      kept.add(file.id)
      for (const step of steps) pending.push(step)
      if (pending.length >= PENDING_STEPS) await repository.run(pending.splice(0), progress)
    }

    for (const { id, source_id } of held.values()) {
      if (source_id !== source.id || kept.has(id) || this.#unreadable.some((folder) => id.startsWith(folder))) continue
      for (const step of await repository.stepsToErase(id)) pending.push(step)
      this.#result.removed++
    }
    await repository.run([...pending, repository.stepToTouch(source)])
    await repository.tidy(this.#result.updated + this.#result.removed > 0)

    if (refusal && !this.#isFolder) throw refusal
    const stored = (await repository.sources()).find(({ id }) => id === source.id)
    if (!stored) throw nothingToAdd(source.name, this.#result.failed[0] ?? this.#result.warnings[0])
    return { source: stored, ...this.#result }
  }

  /** Null for a file that the library is not to hold. */
  async #stepsFor(
    source: SourceRecord,
    file: InputFile,
    held?: { source_id: string; hash: string | null },
  ): Promise<Step[] | null> {
    const bytes = await file.bytes()
    if (this.#isFolder && isCode(file.name) && bytes.length > libraryLimits.codeBytes) {
      this.#result.ignored++
      return null
    }
    const hash = digestOf(bytes)
    if (held?.hash === hash && held.source_id === source.id) {
      this.#result.unchanged++
      return []
    }
    const read = await readFile(file.name, bytes, this.#isAmongCode, this.#options.signal)
    this.#result[held ? 'updated' : 'added']++
    this.#result.warnings.push(...read.warnings.map((warning) => ({ file: file.name, ...warning })))
    return this.#repository.stepsToStore(source, file.id, hash, read)
  }

  /** A file that cannot be read keeps what was held of it. One that is now secret, empty or a program's data does not. */
  #refuse({ name }: InputFile, problem: Problem): Step[] | null {
    const notice = { file: name, ...problem.toRecord() }
    if (problem.code === SECRET) this.#result.warnings.push(notice)
    else if (problem.code === 'document-empty' || (this.#isAmongCode && problem.code === 'bank-no-questions'))
      this.#result.ignored++
    else {
      this.#result.failed.push(notice)
      return []
    }
    return null
  }
}
