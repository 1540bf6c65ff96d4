// What a run needs from its host, and what it gives back.
import type { Bilingual, Language } from '../../../host/src/language.ts'
import type { Check } from '../../../roundtable/src/core/check.ts'
import type { Dialect } from './guard/guard.ts'
import type { Plan } from './plan.ts'

export interface CommandResult {
  /** Null when the command was killed. */
  exitCode: number | null
  stdout: string
  stderr: string
  timedOut: boolean
  /** The sandbox stopped something that it tried. */
  denied: boolean
}

export type Answer = 'approved' | 'declined' | 'unanswered'

export interface Settings {
  workspace: string
  snapshotHome: string
  exclude: readonly string[]
  maxSnapshotBytes: number
  timeoutMs: number
  /** Ask about every command. */
  requireApproval: boolean
}

export interface Run extends Settings {
  signal: AbortSignal
  dialect: Dialect
  /** The one that the user reads. */
  language: Language
  /** Runs in the workspace, under the conversation's permissions. */
  shell(command: string): Promise<CommandResult>
  /** `detail` is Markdown. */
  ask(question: Bilingual, detail: string): Promise<Answer>
  /** Each call goes to a model that has seen nothing else. Only the planner may read the workspace. */
  consult(role: 'planner' | 'reviewer', system: string, prompt: string): Promise<string>
  deriveVerify: ((question: string) => Promise<Check>) | undefined
  inPlanMode(): boolean
  /** A restore writes past the sandbox, so it needs the right to write that the commands had. */
  mayWrite(): boolean
  showProgress(stages: string[], current: number): void
}

export interface CheckResult {
  check: string
  passed: boolean
  output: string
}

export interface StepResult {
  step: string
  status: 'passed' | 'failed' | 'blocked'
  /** The action's, after the cause if the step failed. */
  output?: string
  verify?: CheckResult
  /** Why it was blocked. */
  reason?: string
}

export interface Review {
  verdict: 'proceed' | 'reject' | 'undecided'
  text: string
}

export interface Rollback {
  /** True only when everything that the snapshot covers is back. */
  rolledBack: boolean
  /** The snapshot of the state just before the rollback. */
  savedState?: string
  reverted?: string[]
  notRestored?: string[]
}

export interface Outcome extends Rollback {
  status: 'done' | 'failed' | 'error' | 'rejected' | 'presented' | 'interrupted' | 'restored' | 'kept'
  reason?: string
  error?: string
  snapshot?: string
  notCovered?: string[]
  results?: StepResult[]
  acceptance?: CheckResult[]
  review?: Review
  plan?: Plan
}

export const rejected = (reason: string): Outcome => ({ status: 'rejected', reason, rolledBack: false })

export const REFUSALS: Record<Exclude<Answer, 'approved'>, string> = {
  declined: 'The user declined.',
  unanswered: 'Nobody could be asked, or nobody answered.',
}
