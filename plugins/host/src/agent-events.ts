// What agents do, as it happens. A listener on the plugin's context hears every agent.
import type { Agent, Context, Session, SessionEvent, UserMessage } from './context.ts'
import { requiredService } from './services.ts'

interface Agents {
  get(id: string): Agent | undefined
  list(): Agent[]
}

/** Gives `undefined` for a conversation that is only on disk. */
export function liveAgent(ctx: Context, id: string): Agent | undefined {
  return requiredService<Agents>(ctx, 'agents').get(id)
}

/** Runs `attach` for each agent, present, new or resumed, and undoes it when the agent or the plugin goes. */
export function forEachAgent(ctx: Context, attach: (agent: Agent) => () => void): void {
  const attached = new Map<Agent, () => void>()
  const add = (agent: Agent) => void attached.set(agent, attach(agent))
  const remove = (agent: Agent) => {
    attached.get(agent)?.()
    attached.delete(agent)
  }
  requiredService<Agents>(ctx, 'agents').list().forEach(add)
  ctx.on('agent/created', ({ agent }: { agent: Agent }) => add(agent))
  ctx.on('agent/disposed', ({ agent }: { agent: Agent }) => remove(agent))
  ctx.effect(() => () => [...attached.keys()].forEach(remove))
}

// DSH refuses a write to a session from inside its own notification, so these two listeners run just after it.

export function onIdle(ctx: Context, listener: (agent: Agent) => void): void {
  ctx.on('agent/status', ({ agent, status }: { agent: Agent; status: string }) => {
    if (status === 'idle') queueMicrotask(() => listener(agent))
  })
}

export function onLogged(
  ctx: Context,
  type: 'session/title' | 'sandbox/mode',
  listener: (sessionId: string) => void,
): void {
  ctx.on('session/event', (session: Session, event: SessionEvent) => {
    if (event.type === type) queueMicrotask(() => listener(session.id))
  })
}

interface Step {
  agent: Agent
  /** Counts from 1 in each turn. */
  step: number
  messages: UserMessage[]
}

export type StepDecision = { kind: 'reject' } | { kind: 'enter'; messages: UserMessage[] }

/** Replaces the messages that a step is about to read. A first step left with none makes no model call. */
export function beforeStep(ctx: Context, revise: (step: Step) => Promise<UserMessage[]>): void {
  ctx.on('agent/pre-step', async ({ agent, step }: Step, next: () => Promise<StepDecision>) => {
    const decision = await next()
    if (decision.kind === 'reject') return decision
    return { ...decision, messages: await revise({ agent, step, messages: decision.messages }) }
  })
}
