// DSH's models behind the Model port. The gateway adds consent, the queue and retries, as for any other.
import type { Context } from '../../plugins/host/src/context.ts'
import { modelOf, streamReply, type Failure } from '../../plugins/host/src/llm.ts'
import { abilitiesOf, declaredFor, hasModels, offeredModels } from '../../plugins/host/src/providers.ts'
import { destinationOf } from '../model/endpoint.ts'
import {
  Busy,
  type HostChoice,
  type HostModels,
  type Model,
  type ModelEvent,
  type ModelRequest,
} from '../model/model.ts'
import { presetAt, presets } from '../model/presets.ts'
import { cutOff, emptyReply } from '../model/problems.ts'
import { DEFAULT_TIMEOUT_SECONDS } from '../model/settings.ts'
import { Problem } from '../problem.ts'

const cloud = presets.deepseek

function failed({ provider, model }: HostChoice, detail: string): Problem {
  const text = {
    en: `DSH could not call ${model} of the provider ${provider} (${detail}). Check the provider in DSH's settings, or choose another model, then retry.`,
    zh: `DSH 无法调用提供方 ${provider} 的 ${model}（${detail}）。请在 DSH 的设置中检查该提供方，或换一个模型，然后重试。`,
  }
  return new Problem('host-model-failed', text, 'unavailable')
}

function errorOf(choice: HostChoice, { code, message, providerRetryAfterMs }: Failure): Error {
  const named = { id: choice.model, endpoint: choice.provider }
  if (code === 'RATE_LIMIT' || code === 'SERVER')
    return new Busy(message, providerRetryAfterMs && providerRetryAfterMs / 1000)
  if (code === 'EMPTY_RESPONSE') return emptyReply(named)
  return code === 'STREAM_CLOSED' ? cutOff(named, message) : failed(choice, message)
}

async function* stream(ctx: Context, choice: HostChoice, request: ModelRequest): AsyncIterable<ModelEvent> {
  const { system, user: prompt, temperature, signal } = request
  const abilities = await abilitiesOf(ctx, choice, signal).catch((error: Error) => {
    throw failed(choice, error.message)
  })
  // No role needs a model to think aloud, and the user waits for it.
  const model = { ...choice, ...(abilities.efforts.includes('off') && { reasoningEffort: 'off' }) }
  const maxTokens = Math.min(request.maxTokens, abilities.maxTokens ?? Infinity)
  let tokens = {}
  for await (const chunk of streamReply(ctx, { model, system, prompt, temperature, maxTokens, signal })) {
    if (chunk.type === 'text-delta') yield { type: 'text', text: chunk.text }
    if (chunk.type === 'reasoning-delta') yield { type: 'reasoning', text: chunk.text }
    if (chunk.type === 'usage') {
      const { inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens } = chunk.usage
      tokens = { inputTokens: inputTokens + cacheReadTokens + cacheWriteTokens, outputTokens }
    }
    if (chunk.type === 'finish') {
      const { kind, failure } = chunk.reason
      if (failure) throw errorOf(choice, failure)
      yield { type: 'finish', reason: kind === 'max-tokens' ? 'length' : 'stop', ...tokens }
    }
  }
}

/** A provider whose address DSH does not state counts as remote, and goes by its own name. */
export function hostModel(ctx: Context, { provider, model }: HostChoice): Model {
  const choice = { provider, model }
  const { url, contextTokens } = declaredFor(ctx, choice)
  const destination = url ? destinationOf(url, model) : { endpoint: provider, isLocal: false }
  const preset = url && destination.isLocal ? presets[presetAt(url.href)] : cloud
  return {
    id: model,
    ...destination,
    slots: preset.slots,
    contextTokens: Math.min(contextTokens ?? preset.contextTokens, cloud.contextTokens),
    timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    stream: (request) => stream(ctx, choice, request),
  }
}

export function hostModels(ctx: Context): HostModels {
  return {
    modelOf: (choice) => (hasModels(ctx) ? hostModel(ctx, choice ?? modelOf(ctx, undefined)) : null),
    offered: () => offeredModels(ctx),
  }
}
