import { estimateTokens } from '../text/tokens.ts'
import type { Model, ModelEvent, ModelRequest } from './model.ts'
import { cutOff, emptyReply, onlyReasoning, outOfTokens, promptTruncated, timedOut } from './problems.ts'
import { withoutReasoning } from './reply.ts'

/** What has arrived of a reply. It is filled in place, so that a failed call can still be recorded. */
export interface Received {
  raw: string
  reasoning: string
  finish?: Extract<ModelEvent, { type: 'finish' }>
}

/** Gets all of the reply so far, without its reasoning. Returning true stops a model that would ramble on. */
export type OnText = (text: string) => boolean | void

/** No role's reply comes near this, with its reasoning. A server that ignores `maxTokens` is stopped here. */
const LONGEST_REPLY = 200_000

/** Streams a reply into `received`, and gives up when the endpoint stays silent. */
export async function receive(model: Model, request: ModelRequest, received: Received, onText?: OnText): Promise<void> {
  const watchdog = new AbortController()
  const timer = setTimeout(() => watchdog.abort(timedOut(model)), model.timeoutSeconds * 1000)
  const signal = AbortSignal.any([request.signal, watchdog.signal])
  try {
    for await (const event of model.stream({ ...request, signal })) {
      timer.refresh()
      if (event.type === 'finish') received.finish = event
      else if (event.type === 'reasoning') received.reasoning += event.text
      else {
        received.raw += event.text
        if (onText?.(withoutReasoning(received.raw))) {
          received.finish = { type: 'finish', reason: 'stop' }
          break
        }
      }
      if (received.raw.length + received.reasoning.length > LONGEST_REPLY) throw outOfTokens(model)
    }
  } catch (error) {
    throw signal.aborted ? signal.reason : error
  } finally {
    clearTimeout(timer)
    watchdog.abort()
  }
  request.signal.throwIfAborted()
}

/** The reply's text, or the problem that makes it unfit to use. */
export function textOf(model: Model, request: ModelRequest, { raw, reasoning, finish }: Received): string {
  if (!finish) throw cutOff(model)
  // Ollama drops the middle of a prompt that overflows its context, and still answers 200. No tokenizer
  // needs under half our estimate, so such a count means that the model never read the whole prompt.
  const sent = estimateTokens(`${request.system} ${request.user}`.replace(/\s+/g, ' '))
  if (finish.inputTokens && finish.inputTokens < sent / 2) throw promptTruncated(model, finish.inputTokens, sent)
  if (finish.reason === 'length') throw outOfTokens(model)

  const text = withoutReasoning(raw).trim()
  if (text) return text
  // LM Studio and vLLM can file schema-bound output under reasoning. JSON drafted amid thoughts is not taken.
  if (request.schema && /^\{[^]*\}$/.test(reasoning.trim())) return reasoning.trim()
  throw reasoning.trim() || raw.trim() ? onlyReasoning(model) : emptyReply(model)
}
