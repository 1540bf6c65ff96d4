import type { Context } from './context.ts'
import { requiredService } from './services.ts'

export interface Workspace {
  id: string
  /** Has no symbolic links. */
  path: string
  title: string
}

interface WorkspaceRegistry {
  list(): Workspace[]
  /** Gives the existing workspace for a folder that has one. The folder must exist. */
  create(path: string): Promise<Workspace>
  archivedSessionIds: readonly string[]
  /** On 0.1.0 this only hides the conversation: its turn goes on, and a message still wakes it. */
  archiveSession(id: string): Promise<void>
}

export function workspaces(ctx: Context): WorkspaceRegistry {
  return requiredService<WorkspaceRegistry>(ctx, 'workspaceRegistry')
}
