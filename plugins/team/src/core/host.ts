// What a team needs from the program that runs its conversations.
import type { ModelChoice } from '../../../host/src/context.ts'
import type { Listing, ModelGroup } from '../../../host/src/conversations.ts'
import type { Bilingual, Language } from '../../../host/src/language.ts'
import type { Permission, Preset } from '../../../host/src/permissions.ts'
import type { Transcript, TurnOutcome } from '../../../host/src/transcript.ts'
import type { Workspace } from '../../../host/src/workspaces.ts'

export type { Listing, ModelChoice, Permission, Transcript, TurnOutcome }

/** A conversation that is loaded. */
export interface Conversation {
  id: string
  folder: string
  /** Where its sandbox lets it write, which is no longer `folder` once it has moved to a worktree. */
  writableFolder(): string
  isRunning(): boolean
  /** Makes sure that it takes another step, at which it collects its mail. */
  wake(): void
  /** Resolves when the turn has been told to stop. */
  interrupt(): Promise<void>
  whenIdle(): Promise<void>
  hasMessage(id: string): boolean
  lastTurn(): TurnOutcome
  /** Resolves once its log is on disk. */
  save(): Promise<void>
  title(): string
  rename(title: string): string
  /** The one that its user reads. */
  language(): Language
  permission(): Permission
  setPermission(permission: Permission): void
  model(): ModelChoice
  setModel(choice: ModelChoice): Promise<void>
  /** A blank conversation with the same tools and persona. */
  createSibling(folder: string): Promise<Conversation>
}

/** The conversation that called a tool. */
export interface Caller extends Conversation {
  /** Asks the user, showing `quoted` as plain text, and throws unless they approve. */
  requireApproval(question: Bilingual, quoted?: string): Promise<void>
}

export interface Host {
  /** Gives `undefined` for a conversation that is only on disk. */
  loaded(id: string): Conversation | undefined
  open(id: string): Promise<Conversation>
  read(id: string): Promise<Transcript & { folder?: string }>
  /** Slow: it reads every session on disk. */
  list(): Promise<Listing[]>
  archived(): readonly string[]
  archive(id: string): Promise<void>
  workspaces(): Workspace[]
  presets(): Preset[]
  models(): Promise<ModelGroup[]>
  /** For a failure that no tool call is waiting on. */
  warn(problem: unknown): void
}

export function statusOf(host: Host, id: string): 'running' | 'idle' | 'inactive' {
  const conversation = host.loaded(id)
  if (!conversation) return 'inactive'
  return conversation.isRunning() ? 'running' : 'idle'
}
