// What a person typed, as opposed to what a model or a plugin put in a conversation.
import { type Agent, type Context, eventsOf, isSubagent, type UserMessage } from './context.ts'
import { textOf } from './messages.ts'
import { optionalService } from './services.ts'

/** A one-task run has nobody to type a second message, whatever its profile is called. */
export const isHeadless = (ctx: Context): boolean => optionalService(ctx, 'headlessStartup') !== undefined

/** The person's messages in the turn under way. A subagent's task is logged as a user's message, but a model wrote it. */
export function typedThisTurn(agent: Agent): { id: string; text: string }[] {
  if (isSubagent(agent)) return []
  const events = eventsOf(agent.session)
  return events
    .slice(events.findLastIndex(({ type }) => type === 'turn/end') + 1)
    .flatMap(({ type, data }) => (type === 'user/message' ? [data as UserMessage] : []))
    .filter(({ source }) => source.kind === 'user')
    .map(({ id, content }) => ({ id, text: textOf(content) }))
}
