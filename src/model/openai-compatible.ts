// The adapter for OpenAI-compatible servers. It is imported on first use, to keep start-up short.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { APICallError, getErrorMessage, type LanguageModelV4, type LanguageModelV4StreamPart } from '@ai-sdk/provider'
import { z } from 'zod'
import { destinationOf } from './endpoint.ts'
import { Busy, type ModelEvent, type ModelRequest } from './model.ts'
import type { Preset } from './presets.ts'
import { cutOff, refused, unreachable } from './problems.ts'

export interface Server {
  url: URL
  apiKey: string | undefined
  preset: Preset
}

/** Optional request fields, from most to least. A server that answers 400 or 422 is tried with the next set. */
const dialects = [
  { json: true, thinkingSwitch: true },
  { json: true, thinkingSwitch: false },
  { json: false, thinkingSwitch: false },
]
/** For each server and model, the first dialect that it accepted. */
const accepted = new Map<string, number>()

// A redirect could carry the request to a host that the user never agreed to.
const fetchDirectly: typeof fetch = (input, init) => fetch(input, { ...init, redirect: 'error' })

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0])
  if (!(error instanceof Error)) return getErrorMessage(error)
  return error.cause ? rootCause(error.cause) : error.message
}

/** Servers echo a wrong key back, and messages are stored and shown. */
const safeDetail = ({ apiKey }: Server, detail: string): string =>
  (apiKey ? detail.replaceAll(apiKey, '…') : detail).slice(0, 300)

function failureOf(server: Server, error: unknown): Error {
  const { endpoint } = destinationOf(server.url)
  if (!APICallError.isInstance(error) || error.statusCode === undefined) {
    return unreachable(endpoint, safeDetail(server, rootCause(error)))
  }
  const detail = safeDetail(server, error.data ? error.message : error.responseBody || error.message)
  if (error.statusCode !== 429 && error.statusCode !== 503) return refused(endpoint, error.statusCode, detail)
  const retryAfter = Number(error.responseHeaders?.['retry-after'])
  return new Busy(detail, retryAfter >= 0 ? retryAfter : undefined)
}

/** The last one of each name. Making one builds its schemas anew, which takes longer than all the rest of a call. */
const made = new Map<string, { settings: string; chat: LanguageModelV4 }>()

function chatModel(server: Server, model: string, thinkingSwitch: boolean): LanguageModelV4 {
  const settings = JSON.stringify([server, thinkingSwitch])
  const last = made.get(model)
  if (last?.settings === settings) return last.chat
  const chat = createOpenAICompatible({
    name: 'viva',
    baseURL: server.url.href,
    apiKey: server.apiKey,
    fetch: fetchDirectly,
    includeUsage: true,
    supportsStructuredOutputs: server.preset.json === 'schema',
    transformRequestBody: (body) => ({ ...body, ...(thinkingSwitch && server.preset.withoutThinking) }),
  }).chatModel(model)
  made.set(model, { settings, chat })
  return chat
}

async function open(
  server: Server,
  model: string,
  request: ModelRequest,
): Promise<ReadableStream<LanguageModelV4StreamPart>> {
  const key = `${server.url.href} ${model} ${Boolean(request.schema)}`
  const first = accepted.get(key) ?? 0
  let firstFailure: unknown
  for (const [offset, { json, thinkingSwitch }] of dialects.slice(first).entries()) {
    try {
      const { stream } = await chatModel(server, model, thinkingSwitch).doStream({
        prompt: [
          { role: 'system', content: request.system },
          { role: 'user', content: [{ type: 'text', text: request.user }] },
        ],
        temperature: request.temperature,
        maxOutputTokens: request.maxTokens,
        responseFormat: json && request.schema ? { type: 'json', schema: request.schema } : undefined,
        // Strict mode forbids optional fields, and a finding has a reason only where points are lost.
        providerOptions: { viva: { strictJsonSchema: false } },
        abortSignal: request.signal,
      })
      accepted.set(key, first + offset)
      return stream
    } catch (error) {
      if (!APICallError.isInstance(error) || ![400, 422].includes(error.statusCode ?? 0)) throw failureOf(server, error)
      firstFailure ??= error
    }
  }
  throw failureOf(server, firstFailure)
}

export async function* streamChat(server: Server, model: string, request: ModelRequest): AsyncGenerator<ModelEvent> {
  const stream = await open(server, model, request)
  try {
    for await (const part of stream) {
      if (part.type === 'text-delta') yield { type: 'text', text: part.delta }
      else if (part.type === 'reasoning-delta') yield { type: 'reasoning', text: part.delta }
      else if (part.type === 'error') throw part.error
      else if (part.type === 'finish') {
        const { unified, raw } = part.finishReason
        // Anything else, such as DeepSeek's `insufficient_system_resource`, leaves the reply unfinished.
        if (unified !== 'stop' && unified !== 'length') throw new Error(raw ?? 'no finish reason')
        const { inputTokens, outputTokens } = part.usage
        yield { type: 'finish', reason: unified, inputTokens: inputTokens.total, outputTokens: outputTokens.total }
      }
    }
  } catch (error) {
    throw cutOff({ id: model, ...destinationOf(server.url) }, safeDetail(server, rootCause(error)))
  }
}

// Ollama sends `data: null` until a model has been pulled.
const modelListSchema = z.object({ data: z.array(z.object({ id: z.string() })).nullable() })

export async function listModels(server: Server): Promise<string[]> {
  const { endpoint } = destinationOf(server.url)
  const response = await fetchDirectly(`${server.url.href}/models`, {
    headers: server.apiKey ? { authorization: `Bearer ${server.apiKey}` } : {},
    signal: AbortSignal.timeout(10_000),
  }).catch((error: unknown) => {
    throw failureOf(server, error)
  })
  if (!response.ok) throw refused(endpoint, response.status, response.statusText)
  const list = modelListSchema.safeParse(await response.json().catch(() => null))
  if (!list.success) throw refused(endpoint, 404, 'no model list')
  return (list.data.data ?? []).map(({ id }) => id)
}
