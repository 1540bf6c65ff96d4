// What a person typed, as opposed to what a model or a plugin put in a conversation.
import { type Agent, type Context, eventsOf, isSubagent, type UserMessage } from './context.ts'
import { textOf } from './messages.ts'
import { optionalService } from './services.ts'

/** A one-task run has nobody to type a second message, whatever its profile is called. */
export const isHeadless = (ctx: Context): boolean => optionalService(ctx, 'headlessStartup') !== undefined

/** The place in the log of the latest event. */
export const latestSeq = (agent: Agent): number => eventsOf(agent.session).at(-1)?.seq ?? -1

interface ChatTurn {
  typed: string[]
  /** The tools that the model called. */
  tools: string[]
}

/** The turns since `afterSeq`, ending with the one under way. A subagent's task is logged as a user's message, but a model wrote it. */
export function turnsSince(agent: Agent, afterSeq = -1): ChatTurn[] {
  if (isSubagent(agent)) return []
  const turns: ChatTurn[] = []
  for (const { type, data } of eventsOf(agent.session).filter((event) => event.seq > afterSeq)) {
    if (type === 'turn/start' || turns.length === 0) turns.push({ typed: [], tools: [] })
    if (type === 'tool/call') turns.at(-1)?.tools.push((data as { name: string }).name)
    const message = type === 'user/message' ? (data as UserMessage) : undefined
    if (message?.source.kind === 'user') turns.at(-1)?.typed.push(textOf(message.content))
  }
  return turns
}
