// Gives the core a conversation's shell, permissions, model and user.
import { homedir } from 'node:os'
import { normalize, relative, resolve } from 'node:path'
import { homePath } from '../../host/src/boot.ts'
import type { Context } from '../../host/src/context.ts'
import { readersLanguage } from '../../host/src/language.ts'
import { modelOf } from '../../host/src/llm.ts'
import { inPlanMode } from '../../host/src/plan-mode.ts'
import type { ShowProgress } from '../../host/src/progress.ts'
import { askApproval } from '../../host/src/questions.ts'
import { askSeat, readOnlyTools } from '../../host/src/seats.ts'
import { optionalService } from '../../host/src/services.ts'
import { dialectOf, directoryOf, runShell, sandboxPolicyOf } from '../../host/src/shell.ts'
import type { ToolCall } from '../../host/src/tools.ts'
import type { RoundtableService } from '../../roundtable/src/index.ts'
import { isInside, realPath } from './core/real-path.ts'
import type { Run } from './core/run.ts'
import type { Config } from './settings.ts'

const withHome = (path: string) => path.replace(/^~(?=$|[\\/])/, () => homedir())

/** `./dist/` and `dist` name the same folder. */
const asEntry = (path: string) =>
  normalize(path)
    .replaceAll('\\', '/')
    .replace(/^\/|\/$/g, '')

export function connect(ctx: Context, config: Config, call: ToolCall, showProgress: ShowProgress): Run {
  const { agent, signal } = call
  const workspace = realPath(resolve(directoryOf(ctx, agent), withHome(config.scopePath)))
  const dshHome = realPath(homePath(ctx))
  // A rollback must never rewind the host's own logs and settings.
  const hostFiles = isInside(workspace, dshHome) ? [relative(workspace, dshHome)] : []
  const timeoutMs = config.timeoutSeconds * 1000
  const roundtable = optionalService<RoundtableService>(ctx, 'vivaRoundtable')

  return {
    workspace,
    snapshotHome: resolve(dshHome, withHome(config.snapshotPath ?? 'viva-plan')),
    exclude: [...config.exclude, ...hostFiles].map(asEntry),
    maxSnapshotBytes: config.maxSnapshotMegabytes * 2 ** 20,
    timeoutMs,
    requireApproval: config.requireApproval,
    signal,
    showProgress,
    language: readersLanguage(ctx, agent),
    dialect: dialectOf(ctx),
    shell: (command) => runShell(ctx, call, { command, workdir: workspace, timeoutMs }),
    ask: (question, detail) =>
      askApproval(ctx, call, { id: 'viva-plan-approval', question, detail: { en: detail, zh: detail } }),
    consult(role, system, prompt) {
      const seat = { plugin: 'dsh-viva-plan', caller: agent, model: modelOf(ctx, agent), timeoutMs: 600_000 }
      return askSeat(ctx, { ...seat, tools: role === 'planner' ? readOnlyTools : [], system, prompt, signal })
    },
    deriveVerify: roundtable && ((question) => roundtable.deriveVerify(question, 2, call)),
    inPlanMode: () => inPlanMode(ctx, agent),
    mayWrite() {
      const { mode, workspaceRoot } = sandboxPolicyOf(ctx, agent)
      return mode === 'workspace-write' ? isInside(realPath(workspaceRoot), workspace) : mode === 'danger-full-access'
    },
  }
}
