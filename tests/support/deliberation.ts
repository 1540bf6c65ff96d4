// Scripts for the roundtable's and the plan's model calls inside DSH.
import { promptOf, type ChatRequest, type Script, type ScriptedReply } from './scripted-model.ts'

export interface ToolUse {
  name: string
  arguments: unknown
}

/** A seat's id, `moderator`, `planner`, `reviewer` or `checker`; nothing for an ordinary conversation. */
export function speakerOf(request: ChatRequest): string | undefined {
  const system = promptOf({ ...request, messages: request.messages.slice(0, 1) })
  if (system.startsWith('You moderate')) return 'moderator'
  if (system.startsWith('You write a plan')) return 'planner'
  if (system.startsWith('You review')) return 'reviewer'
  if (system.endsWith("the check's JSON alone.")) return 'checker'
  return /^You hold the seat "(.+?)"/.exec(system)?.[1]
}

const agreeing: Script = (request) =>
  ['moderator', 'reviewer'].includes(speakerOf(request) ?? '') ? 'Agreed.\n[VERDICT:proceed]' : 'Yes.\n[STANCE:support]'

/** The conversation makes `calls` in turn, then repeats the last result. Speakers without a script agree. */
export function deliberation(calls: ToolUse[], speakers: Record<string, Script> = {}): Script {
  const waiting = [...calls]
  return (request, closed) => {
    const speaker = speakerOf(request)
    if (speaker) return (speakers[speaker] ?? agreeing)(request, closed)
    const call = waiting.shift()
    if (call) return { toolCalls: [call] } satisfies ScriptedReply
    return (
      promptOf({ ...request, messages: request.messages.filter(({ role }) => role === 'tool').slice(-1) }) || 'done'
    )
  }
}
