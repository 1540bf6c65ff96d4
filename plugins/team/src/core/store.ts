import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { emptyState, type State, stateSchema } from './state.ts'

function load(file: string): State {
  try {
    return existsSync(file) ? stateSchema.parse(JSON.parse(readFileSync(file, 'utf8'))) : emptyState()
  } catch (cause) {
    throw new Error(`${file} cannot be read, so teams are off. Restore it, or move it away to start afresh.`, { cause })
  }
}

/** The state in one file. Changes are synchronous, so a check and the change that it allows cannot be interleaved. */
export class Store {
  readonly #file: string
  #state: State
  #text: string
  /** Called after each saved change, before anything else can act on it. */
  onChange?: () => void

  constructor(file: string) {
    this.#file = file
    this.#state = load(file)
    this.#text = JSON.stringify(this.#state)
  }

  get state(): Readonly<State> {
    return this.#state
  }

  /** Throws what `update` would, and changes nothing. */
  rehearse(change: (draft: State) => unknown): void {
    change(structuredClone(this.#state))
  }

  /** The change is on disk when this returns. If it throws or cannot be saved, none of it happened. */
  update<Result>(change: (draft: State) => Result): Result {
    const draft = structuredClone(this.#state)
    const result = change(draft)
    const text = JSON.stringify(draft)
    if (text === this.#text) return result

    const next = `${this.#file}.next`
    mkdirSync(dirname(next), { recursive: true, mode: 0o700 })
    writeFileSync(next, text, { mode: 0o600, flush: true })
    renameSync(next, this.#file)
    this.#state = draft
    this.#text = text
    this.onChange?.()
    return result
  }
}
