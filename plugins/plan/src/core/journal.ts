// The record of a workspace's last run, written after each step so that it survives a crash.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { hasCode } from './errors.ts'
import type { Plan } from './plan.ts'
import type { Settings, StepResult } from './run.ts'
import { KEPT_MS, openStore, prune, writeWhole, type Store } from './snapshot/store.ts'

export interface Journal {
  state: 'running' | 'restoring' | 'closed'
  objective: string
  plan: Plan
  snapshot: string
  /** The snapshot that an unfinished restore was going to. */
  restoring?: string
  /** One for each step that has ended. */
  results: StepResult[]
  /** The output of the next step's action, if that has succeeded and only its check is left. */
  acted?: string
}

const journalPath = (folder: string) => join(folder, 'run.json')
const lockPath = (folder: string) => join(folder, 'lock')
/** Tells this process from an earlier one with the same id, which is common in a container. */
const holder = `${process.pid} ${performance.timeOrigin}`

function journalIn(folder: string): Journal | undefined {
  const path = journalPath(folder)
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Journal) : undefined
}

export const readJournal = (store: Store): Journal | undefined => journalIn(store.folder)

export function writeJournal(store: Store, journal: Journal): void {
  writeWhole(store, journalPath(store.folder), JSON.stringify(journal))
}

function isAlive(owner: string): boolean {
  const pid = Number.parseInt(owner)
  if (pid === process.pid) return owner === holder
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return hasCode(error, 'EPERM')
  }
}

function lock(path: string): void {
  if (existsSync(path) && !isAlive(readFileSync(path, 'utf8'))) rmSync(path, { force: true })
  try {
    writeFileSync(path, holder, { flag: 'wx', mode: 0o600 })
  } catch (cause) {
    if (!hasCode(cause, 'EEXIST')) throw cause
    throw new Error(`Another plan is running in this workspace. Wait for it; if there is none, delete ${path}.`, {
      cause,
    })
  }
}

/** Snapshots hold secrets such as `.env`, so those of a workspace that is no longer used do not stay for ever. */
function removeAbandoned(home: string): void {
  for (const folder of readdirSync(home).filter((name) => /^[\da-f]{32}$/.test(name))) {
    const path = join(home, folder)
    const lastUsed = statSync(journalPath(path), { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
    const isIdle = Date.now() - lastUsed > KEPT_MS && !existsSync(lockPath(path))
    if (isIdle && journalIn(path)?.state === 'closed') rmSync(path, { recursive: true, force: true })
  }
}

/** Runs `work` as the only run in this workspace, across conversations and processes. */
export async function withStore<Result>(settings: Settings, work: (store: Store) => Promise<Result>): Promise<Result> {
  const store = openStore(settings.snapshotHome, settings.workspace)
  lock(lockPath(store.folder))
  try {
    return await work(store)
  } finally {
    rmSync(lockPath(store.folder), { force: true })
  }
}

/** Done before a new run and never after one, so that whatever a result names can still be restored. */
export async function tidy(store: Store): Promise<void> {
  await prune(store, readJournal(store)?.snapshot)
  removeAbandoned(dirname(store.folder))
}
