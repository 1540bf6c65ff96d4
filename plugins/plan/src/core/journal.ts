// The record of a workspace's last run, written after each step so that it survives a crash.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { hasCode } from './errors.ts'
import type { Plan } from './plan.ts'
import { isInside } from './real-path.ts'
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

/** The workspace in which a lock's holder still runs a plan. */
function lockedRoot(path: string): string | undefined {
  try {
    const { owner, root } = JSON.parse(readFileSync(path, 'utf8')) as { owner: string; root: string }
    return isAlive(owner) ? root : undefined
  } catch {
    return undefined
  }
}

const busy = (root: string, path: string) =>
  new Error(`Another plan is running in ${root}. Wait for it; if there is none, delete ${path}.`)

function lock({ folder, root }: Store): void {
  const path = lockPath(folder)
  if (existsSync(path) && !lockedRoot(path)) rmSync(path, { force: true })
  try {
    writeFileSync(path, JSON.stringify({ owner: holder, root }), { flag: 'wx', mode: 0o600 })
  } catch (error) {
    throw hasCode(error, 'EEXIST') ? busy(root, path) : error
  }
}

const storesIn = (home: string): string[] =>
  readdirSync(home)
    .filter((name) => /^[\da-f]{32}$/.test(name))
    .map((name) => join(home, name))

/** A rollback would undo the work of a plan in a folder above or below. Each locks before it looks, so one always sees the other. */
function requireNoOverlap({ folder, root }: Store): void {
  for (const other of storesIn(dirname(folder)).filter((path) => path !== folder)) {
    const taken = lockedRoot(lockPath(other))
    if (taken && (isInside(taken, root) || isInside(root, taken))) throw busy(taken, lockPath(other))
  }
}

/** Snapshots hold secrets such as `.env`, so those of a workspace that is no longer used do not stay for ever. */
function removeAbandoned(home: string): void {
  for (const path of storesIn(home)) {
    const lastUsed = statSync(journalPath(path), { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
    const isIdle = Date.now() - lastUsed > KEPT_MS && !existsSync(lockPath(path))
    if (isIdle && journalIn(path)?.state === 'closed') rmSync(path, { recursive: true, force: true })
  }
}

/** Runs `work` as the only run in this workspace, across conversations and processes. */
export async function withStore<Result>(settings: Settings, work: (store: Store) => Promise<Result>): Promise<Result> {
  const store = openStore(settings.snapshotHome, settings.workspace)
  lock(store)
  try {
    requireNoOverlap(store)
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
