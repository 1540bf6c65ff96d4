// One model call that belongs to no session: it carries nothing but its own text, and leaves no log.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent, Context, ModelChoice, UserMessage } from './context.ts'
import { requiredService } from './services.ts'

export interface Completion {
  model: ModelChoice
  system: string
  prompt: string
  signal: AbortSignal
  temperature?: number
  maxTokens?: number
}

export interface Failure {
  message: string
  code: string
  status?: number
  providerRetryAfterMs?: number
}

type Chunk =
  | { type: 'text-delta' | 'reasoning-delta'; text: string }
  /** The three counts of input do not overlap. */
  | {
      type: 'usage'
      usage: { inputTokens: number; cacheReadTokens?: number; cacheWriteTokens?: number; outputTokens: number }
    }
  | { type: 'finish'; reason: { kind: string; failure?: Failure } }
  | { type: 'block-start' | 'block-end' | 'tool-call-delta' }

interface Llm {
  stream(request: ModelChoice & { system: string; messages: UserMessage[]; signal: AbortSignal }): AsyncIterable<Chunk>
  /** A policy that retries everything has no limit and no codes. */
  providerRetryPolicy(provider: string): {
    initialDelayMs: number
    maxDelayMs: number
    maxRetries?: number
    retryableCodes?: readonly string[]
  }
}

const maxRetries = 3

/** The model of the agent's latest request, or else the user's default. */
export function modelOf(ctx: Context, agent: Agent | undefined): ModelChoice {
  const { provider, model, reasoningEffort } =
    agent?.session.requestHeader()?.config ??
    requiredService<{ currentSelection(): ModelChoice }>(ctx, 'agentDefaultModel').currentSelection()
  return { provider, model, ...(reasoningEffort && { reasoningEffort }) }
}

/** Some local models put their reasoning in the text, at times without the opening tag. */
export function withoutThinking(text: string): string {
  const end = text.indexOf('</think>')
  if (end !== -1) return text.slice(end + '</think>'.length).trim()
  return text.trimStart().startsWith('<think>') ? '' : text.trim()
}

/** A provider's failure arrives as the last chunk, not as an exception. */
export function streamReply(ctx: Context, { model, prompt, ...request }: Completion): AsyncIterable<Chunk> {
  const content = [{ type: 'text', text: prompt }]
  const messages: UserMessage[] = [{ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } }]
  return requiredService<Llm>(ctx, 'llm').stream({ ...model, ...request, messages })
}

async function attempt(ctx: Context, { model, system, prompt, signal }: Completion): Promise<string | Failure> {
  let text = ''
  for await (const chunk of streamReply(ctx, { model, system, prompt, signal })) {
    if (chunk.type === 'text-delta') text += chunk.text
    if (chunk.type === 'finish' && chunk.reason.kind !== 'stop') {
      return chunk.reason.failure ?? { message: `The reply was cut off (${chunk.reason.kind}).`, code: 'CUT_OFF' }
    }
  }
  return text
}

/** The whole reply. DSH applies a provider's retry policy to agents only, so it is followed here. */
export async function complete(ctx: Context, completion: Completion): Promise<string> {
  const llm = requiredService<Llm>(ctx, 'llm')
  const { signal, model } = completion
  for (let retries = 0; ; retries += 1) {
    const reply = await attempt(ctx, completion)
    signal.throwIfAborted()
    if (typeof reply === 'string') return withoutThinking(reply)
    const policy = llm.providerRetryPolicy(model.provider)
    const isRetryable = policy.retryableCodes?.includes(reply.code) ?? true
    if (!isRetryable || retries >= Math.min(policy.maxRetries ?? maxRetries, maxRetries)) throw new Error(reply.message)
    const backoff = Math.min(policy.initialDelayMs * 2 ** retries, policy.maxDelayMs)
    await sleep(reply.providerRetryAfterMs ?? backoff, undefined, { signal })
  }
}
