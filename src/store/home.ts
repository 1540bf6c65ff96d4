import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'

export function homePath(env: NodeJS.ProcessEnv): string {
  return resolve(env.VIVA_HOME || join(env.DSH_HOME || join(homedir(), '.dsh'), 'interview_sessions'))
}

/** The folder of the user's data, readable by them alone. An ephemeral one reads the disk but never writes it. */
export class Home {
  readonly path: string
  readonly isEphemeral: boolean
  readonly #inMemory = new Map<string, string>()

  constructor(path: string, isEphemeral: boolean) {
    this.path = path
    this.isEphemeral = isEphemeral
  }

  pathOf(name: string): string {
    return join(this.path, name)
  }

  read(name: string): string | null {
    const path = this.pathOf(name)
    return this.#inMemory.get(name) ?? (existsSync(path) ? readFileSync(path, 'utf8') : null)
  }

  /** Makes the folder for a file, and gives the file's path. */
  prepare(name: string): string {
    const path = this.pathOf(name)
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    return path
  }

  /** A reader sees the old text or the new, never part of one. */
  write(name: string, text: string): void {
    if (this.isEphemeral) {
      this.#inMemory.set(name, text)
      return
    }
    const path = this.prepare(name)
    const draft = `${path}.${process.pid}.tmp`
    writeFileSync(draft, text, { mode: 0o600, flush: true })
    renameSync(draft, path)
  }

  async update(name: string, change: (text: string | null) => string): Promise<void> {
    this.write(name, change(this.read(name)))
  }

  removeFolder(name: string): void {
    for (const file of this.#inMemory.keys()) if (file.startsWith(`${name}/`)) this.#inMemory.delete(file)
    if (!this.isEphemeral) rmSync(this.pathOf(name), { recursive: true, force: true })
  }
}
