import { type Agent, type Context, type Dispose, eventsOf } from './context.ts'
import { requiredService } from './services.ts'

/** A call as a guard sees it: the tool may be unknown, and nothing has checked the arguments. */
export interface PendingCall {
  callId: string
  name: string
  arguments: unknown
  agent?: Agent
  /** From 0.2.2, the tool that will run. */
  definition?: ToolSchema
}

export interface ToolSchema {
  name: string
  parameters?: { properties?: Record<string, { type?: unknown; description?: string } | undefined> }
}

type ToolRegistry = {
  guard(check: (call: PendingCall) => string | undefined): Dispose
  get(name: string, agent?: Agent): ToolSchema | undefined
} & ({ schemas(agent?: Agent): ToolSchema[] } | { getAll(agent?: Agent): ToolSchema[] })

const registry = (ctx: Context) => requiredService<ToolRegistry>(ctx, 'tools')

/** `check` gives the reason to refuse a call. DSH fails the call if it throws or is async. */
export function addGuard(ctx: Context, check: (call: PendingCall) => string | undefined): Dispose {
  return registry(ctx).guard(check)
}

/** On the web profile the built-in tools exist only in an agent's scope. */
export function schemaOf(
  ctx: Context,
  call: Pick<PendingCall, 'name' | 'agent' | 'definition'>,
): ToolSchema | undefined {
  return call.definition ?? registry(ctx).get(call.name, call.agent)
}

export function schemasFor(ctx: Context, agent: Agent | undefined): ToolSchema[] {
  const tools = registry(ctx)
  return 'getAll' in tools ? tools.getAll(agent) : tools.schemas(agent)
}

/** Names the model's reply that holds the call. A call made by a plugin or by a `run_code` program has none. */
export function replyThatMade({ agent, callId, name }: PendingCall): string | undefined {
  if (!agent) return undefined
  const call = eventsOf(agent.session)
    .filter(({ type }) => type === 'tool/call')
    .map(({ data }) => data as { callId: string; name: string; turn: number; step: number })
    .findLast((logged) => logged.callId === callId && logged.name === name)
  return call && `${call.turn}.${call.step}`
}
