// Files as a conversation's own `read` tool sees them: through DSH's file service, from the conversation's directory.
import type { Context } from './context.ts'
import { requiredService } from './services.ts'
import { directoryOf } from './shell.ts'
import type { ToolCall } from './tools.ts'

interface FileSystem {
  resolve(path: string, options: { cwd: string; signal: AbortSignal }): Promise<object>
  readBytes(target: object, signal: AbortSignal, maxBytes: number): Promise<Uint8Array>
}

/** Throws DSH's own error for a file that is missing, forbidden or over `maxBytes`. */
export async function readBytes(ctx: Context, { agent, signal }: ToolCall, path: string, maxBytes: number) {
  const files = requiredService<FileSystem>(ctx, 'fs')
  return files.readBytes(await files.resolve(path, { cwd: directoryOf(ctx, agent), signal }), signal, maxBytes)
}
