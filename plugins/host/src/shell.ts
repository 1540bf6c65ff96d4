// Commands under a conversation's own sandbox policy. Without an explicit policy and directory, DSH
// would run them with its defaults, in the folder that it was launched from.
import type { Agent, Context, Session } from './context.ts'
import { optionalService, requiredService } from './services.ts'
import type { ToolCall } from './tools.ts'

export interface SandboxPolicy {
  mode: 'read-only' | 'workspace-write' | 'danger-full-access'
  workspaceRoot: string
}

interface ShellResult {
  exitCode: number | null
  timedOut: boolean
  stdout: { text: string }
  stderr: { text: string }
  sandbox?: { denied: boolean }
}

type Shell = { resolve(request: object): object } & (
  | { run(spec: object): Promise<ShellResult> }
  | { execute(spec: object): Promise<{ result(): Promise<ShellResult> }> }
)

export function sandboxPolicyOf(ctx: Context, { session }: Agent): SandboxPolicy {
  const policies = requiredService<{ resolve(request: { session: Session }): SandboxPolicy }>(ctx, 'sandboxPolicy')
  return policies.resolve({ session })
}

/** From 0.2 a conversation can change its directory, and the header keeps only the first. */
export function directoryOf(ctx: Context, agent: Agent): string {
  const current = optionalService<{ get(session: Session): string }>(ctx, 'workingDirectory')?.get(agent.session)
  return current ?? agent.session.header.cwd ?? sandboxPolicyOf(ctx, agent).workspaceRoot
}

/** Windows profiles mount the PowerShell executor as the shell, and any profile may. */
export function dialectOf(ctx: Context): 'bash' | 'powershell' {
  return 'pwshPath' in requiredService<Shell>(ctx, 'shell') ? 'powershell' : 'bash'
}

/** A non-zero exit, a timeout and an abort all resolve. Of long output, the end is kept. */
export async function runShell(
  ctx: Context,
  { agent, signal }: ToolCall,
  request: { command: string; workdir: string; timeoutMs: number },
) {
  const shell = requiredService<Shell>(ctx, 'shell')
  const spec = shell.resolve({ ...request, signal, sandboxPolicy: sandboxPolicyOf(ctx, agent) })
  const result = 'execute' in shell ? await (await shell.execute(spec)).result() : await shell.run(spec)
  const { exitCode, timedOut, stdout, stderr, sandbox } = result
  return { exitCode, timedOut, stdout: stdout.text, stderr: stderr.text, denied: sandbox?.denied === true }
}
