// Reads a session's log, in the forms of every known version, into plain records.
import type { ContentBlock, SessionEvent, UserMessage } from './context.ts'
import { textOf } from './messages.ts'

interface ToolResult {
  content: ContentBlock[]
  isError?: boolean
}

interface EventData {
  'turn/start': { turn: number }
  'turn/end': { reason: { kind: string; reason?: { kind: string }; error?: { message: string } } }
  'step/start': { turn: number; step: number }
  'user/message': UserMessage
  'assistant/message': { message: { content: ContentBlock[] } }
  'tool/call': { name: string; arguments: string }
  /** From 0.1.7 the message is the result; before, it wraps it. */
  'tool/result': { message: (ToolResult & { role: 'tool' }) | { role: 'user'; content: [ToolResult] } }
  'session/title': { title: string }
}

type KnownEvent = { [Type in keyof EventData]: SessionEvent & { type: Type; data: EventData[Type] } }[keyof EventData]

function last<Type extends keyof EventData>(events: readonly SessionEvent[], type: Type) {
  return events.findLast((event) => event.type === type) as (SessionEvent & { data: EventData[Type] }) | undefined
}

interface TranscriptItem {
  seq: number
  time: number
  kind: 'user' | 'assistant' | 'tool_call' | 'tool_result' | 'tool_error' | 'turn_start' | 'turn_end'
  text: string
}

function itemOf(event: KnownEvent): Pick<TranscriptItem, 'kind' | 'text'> | undefined {
  switch (event.type) {
    case 'turn/start':
      return { kind: 'turn_start', text: `turn ${event.data.turn}` }
    case 'turn/end':
      return { kind: 'turn_end', text: event.data.reason.error?.message ?? event.data.reason.kind }
    case 'user/message': {
      // The rest is context that DSH and its plugins add.
      const spoken = ['user', 'agent-message'].includes(event.data.source.kind)
      return spoken ? { kind: 'user', text: textOf(event.data.content) } : undefined
    }
    case 'assistant/message':
      return { kind: 'assistant', text: textOf(event.data.message.content) }
    case 'tool/call':
      return { kind: 'tool_call', text: `${event.data.name} ${event.data.arguments}` }
    case 'tool/result': {
      const { message } = event.data
      const result = message.role === 'tool' ? message : message.content[0]
      return { kind: result.isError ? 'tool_error' : 'tool_result', text: textOf(result.content) }
    }
    default:
      return undefined
  }
}

export interface Transcript {
  title: string
  turn?: number
  step?: number
  lastEventAt?: number
  items: TranscriptItem[]
}

export function transcriptOf(events: readonly SessionEvent[]): Transcript {
  const { turn, step } = last(events, 'step/start')?.data ?? {}
  const items = events.flatMap((event) => {
    const item = itemOf(event as KnownEvent)
    return item?.text ? [{ seq: event.seq, time: event.time, ...item }] : []
  })
  return { title: last(events, 'session/title')?.data.title ?? '', turn, step, lastEventAt: events.at(-1)?.time, items }
}

export interface TurnOutcome {
  /** `stopped` is somebody's choice; `cut-off` is the host shutting down or crashing. */
  end: 'finished' | 'failed' | 'stopped' | 'cut-off'
  /** The final reply, or the cause of a failure. */
  text: string
  lastStepAt: number
}

/** How the latest turn ended. */
export function outcomeOf(events: readonly SessionEvent[]): TurnOutcome {
  const lastStepAt = last(events, 'step/start')?.time ?? 0
  const { kind, reason, error } = last(events, 'turn/end')?.data.reason ?? { kind: 'interrupted' }
  if (kind === 'interrupted' || reason?.kind === 'disposed') return { end: 'cut-off', text: '', lastStepAt }
  if (kind === 'aborted') return { end: 'stopped', text: '', lastStepAt }
  if (kind !== 'completed') return { end: 'failed', text: error?.message ?? kind, lastStepAt }
  return { end: 'finished', text: textOf(last(events, 'assistant/message')?.data.message.content ?? []), lastStepAt }
}

/** Whether a step has taken in the message with this id. */
export function hasMessage(events: readonly SessionEvent[], id: string): boolean {
  return events.findLastIndex(({ type, data }) => type === 'user/message' && (data as UserMessage).id === id) >= 0
}
