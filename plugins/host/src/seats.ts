// A seat answers one prompt, knowing nothing else. With tools it is a native agent, hidden from the
// sidebar and disposed after that one turn. Without, it is a plain model call.
import type { StepDecision } from './agent-events.ts'
import { type Agent, type Context, eventsOf } from './context.ts'
import { addGuard, schemaOf } from './guard.ts'
import { complete, type Completion, withoutThinking } from './llm.ts'
import { pluginMessage, textOf } from './messages.ts'
import { addPromptSection } from './prompt.ts'
import { optionalService, requiredService } from './services.ts'
import { directoryOf } from './shell.ts'
import { outcomeOf } from './transcript.ts'

/** A seat does not inherit its caller's permissions, so it never gets a tool that changes anything. */
export const readOnlyTools = ['read', 'grep', 'glob'] as const

export interface SeatTurn extends Completion {
  plugin: string
  caller: Agent | undefined
  /** Of these, the seat gets those that its caller has. */
  tools: readonly (typeof readOnlyTools)[number][]
  timeoutMs: number
}

interface Agents {
  create(options: object): Promise<{ agent: Agent; dispose(): Promise<void> }>
}

interface ScopedTools {
  restrict(filter: { allow: readonly string[] }): unknown
  /** Gone from 0.2.2. */
  presentAs?(mode: 'native'): unknown
}

const maxToolCalls = 10
const maxSteps = maxToolCalls + 2

function furnish(ctx: Context, seat: Context, caller: Agent, turn: SeatTurn): void {
  // On the web profile the built-in tools come with the caller's preset.
  optionalService<{ composeFrom(seat: Context, caller: Context): unknown }>(ctx, 'agentPresets')?.composeFrom(
    seat,
    caller.ctx,
  )
  const tools = requiredService<ScopedTools>(seat, 'tools')
  tools.restrict({ allow: turn.tools })
  // A caller in code mode would pass on `run_code`, which no restriction removes.
  tools.presentAs?.('native')
  addPromptSection(seat, { name: `${turn.plugin}-seat`, text: turn.system, complete: true })
  requiredService<{ suppressRuntimeContext(): unknown }>(seat, 'systemPrompt').suppressRuntimeContext()

  let calls = 0
  addGuard(seat, ({ name }) => {
    if (!turn.tools.some((tool) => tool === name)) return `You may not use ${name}.`
    return ++calls > maxToolCalls ? 'You have used all your tool calls. Answer now.' : undefined
  })
  const admit = async ({ step }: { step: number }, next: () => Promise<StepDecision>): Promise<StepDecision> => {
    const decision = await next()
    if (step > maxSteps || decision.kind === 'reject') return { kind: 'reject' }
    // The workspace's AGENTS.md and other plugins' notices are meant for the main conversation.
    return { ...decision, messages: decision.messages.filter(({ content }) => textOf(content) === turn.prompt) }
  }
  seat.on('agent/pre-step', admit, { prepend: true })
}

/** `whenIdle` resolves after a failure too, so only the turn's last event tells. */
function replyOf({ session }: Agent): string {
  const { end, text } = outcomeOf(eventsOf(session))
  if (end !== 'finished') throw new Error(`The seat's turn ended without a reply (${text || end}).`)
  return withoutThinking(text)
}

async function askAgent(ctx: Context, caller: Agent, turn: SeatTurn): Promise<string> {
  const { signal, model } = turn
  const handle = await requiredService<Agents>(caller.ctx, 'agents').create({
    sessionId: `session-${crypto.randomUUID()}`,
    // `parentSession` is left out: the caller's subagent menu would list the seat as corrupt.
    meta: { cwd: directoryOf(ctx, caller), origin: 'subagent' },
    // 0.1.0 takes the owner from the context, 0.1.5 from the first of these, and 0.2 from the second.
    parentAgent: caller,
    ownerAgent: caller,
    agentOptions: { provider: model.provider, model: model.model },
    signal,
    setup: (seat: Context) => furnish(ctx, seat, caller, turn),
  })
  const stopped = Promise.withResolvers<void>()
  const stop = () => stopped.resolve()
  signal.addEventListener('abort', stop)
  try {
    signal.throwIfAborted()
    handle.agent.followup(pluginMessage(handle.agent.session, turn.plugin, turn.prompt))
    await Promise.race([handle.agent.whenIdle(), stopped.promise])
    signal.throwIfAborted()
    return replyOf(handle.agent)
  } finally {
    signal.removeEventListener('abort', stop)
    await handle.dispose()
  }
}

export async function askSeat(ctx: Context, turn: SeatTurn): Promise<string> {
  const { caller, timeoutMs } = turn
  const deadline = AbortSignal.timeout(timeoutMs)
  const tools = turn.tools.filter((name) => schemaOf(ctx, { name, agent: caller }))
  const bounded = { ...turn, tools, signal: AbortSignal.any([turn.signal, deadline]) }
  try {
    return await (caller && tools.length > 0 ? askAgent(ctx, caller, bounded) : complete(ctx, bounded))
  } catch (error) {
    throw deadline.aborted ? new Error(`No reply within ${timeoutMs / 1000} s.`) : error
  }
}
