// The parts of DSH's plugin context, agents and sessions that every version has.

export type Dispose = () => void

export interface ContentBlock {
  type: string
  text?: string
}

export interface UserMessage {
  id: string
  role: 'user'
  content: ContentBlock[]
  /** `kind` is `user` for what a person typed. The model never sees the source. */
  source: { kind: string; [detail: string]: unknown }
}

export interface SessionEvent {
  type: string
  seq: number
  time: number
  data: unknown
}

export interface ModelChoice {
  provider: string
  model: string
  reasoningEffort?: string
}

export interface Session {
  readonly id: string
  readonly header: { version: number; cwd?: string; origin?: string; parentSession?: string }
  /** Read these two through `eventsOf`: a host has one or the other. */
  readonly events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
  requestHeader(): { config: ModelChoice } | undefined
  /** Only for event types that DSH itself defines. */
  append(type: 'todo/write', data: object): unknown
}

export interface Agent {
  readonly id: string
  readonly session: Session
  readonly status: 'idle' | 'running'
  /** What is registered here applies to this agent alone, and outlives the plugin unless disposed. */
  readonly ctx: Context
  /** Arrives at the next step, and wakes an idle agent. */
  steer(message: UserMessage): void
  /** Arrives in a turn of its own. */
  followup(message: UserMessage): void
  /** Resolves after a failed turn too. */
  whenIdle(): Promise<void>
}

export interface Context {
  get(service: string): unknown
  inject(services: string[], apply: (ctx: Context) => void): unknown
  /** Runs `start` now, and what it returns when the plugin unloads. */
  effect(start: () => () => unknown): unknown
  on(event: string, listener: (...args: never[]) => unknown, options?: { prepend: boolean }): Dispose
  provide(service: string, value: unknown): Dispose
}

export function eventsOf(session: Session): readonly SessionEvent[] {
  const events = session.snapshotEvents?.() ?? session.events
  // Taking the log for empty would deliver mail twice and drop answers.
  if (!events)
    throw new Error("This version of DSH does not let Viva read a conversation's log. Update Viva's plugins.")
  return events
}

/** A fork has a `parentSession` too, so only the origin tells. */
export function isSubagent(agent: Agent): boolean {
  return agent.session.header.origin === 'subagent'
}
