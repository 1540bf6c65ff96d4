import { setTimeout as sleep } from 'node:timers/promises'
import { Problem } from '../problem.ts'
import { maskContacts } from '../text/contacts.ts'
import { estimateTokens } from '../text/tokens.ts'
import { CallQueue, type Urgency } from './call-queue.ts'
import type { CallRecord } from './call-record.ts'
import { Busy, type Model, type ModelRequest, type ModelSource, type Role } from './model.ts'
import { ConsentNeeded, noModel, stillBusy, tooLongForContext } from './problems.ts'
import { receive, textOf, type OnText, type Received } from './read-reply.ts'

export interface Prompt extends Pick<ModelRequest, 'system' | 'user' | 'temperature' | 'schema'> {
  role: CallRecord['role']
  version: string
}

/** The piece of work that a call belongs to. It holds nothing of the interview's content. */
export interface Work {
  signal: AbortSignal
  urgency: () => Urgency
  record?: (call: CallRecord) => Promise<void>
}

/** Room left in the context for a reply and the chat template. */
export const REPLY_TOKENS = 900
const LONGEST_REPLY_TOKENS = 8192
const BUSY_RETRIES = 3
const LONGEST_WAIT_SECONDS = 30
const worthOneRetry = new Set(['model-empty', 'model-cut-off'])

/** The one way to a model: consent, masking, the queue, retries and the call record. */
export class ModelGateway {
  readonly #source: ModelSource
  readonly #isAgreed: (endpoint: string) => boolean
  readonly #queues = new Map<string, CallQueue>()

  constructor(source: ModelSource, isAgreed: (endpoint: string) => boolean) {
    this.#source = source
    this.#isAgreed = isAgreed
  }

  /** The role's model. Throws unless there is one that may be sent to. */
  modelFor(role: Role): Model {
    return this.allowed(this.#source.modelFor(role))
  }

  allowed<Target extends Pick<Model, 'endpoint' | 'isLocal'>>(target: Target | null): Target {
    if (!target) throw noModel()
    if (!target.isLocal && !this.#isAgreed(target.endpoint)) throw new ConsentNeeded(target.endpoint)
    return target
  }

  /** The reply without its reasoning. `onText` starts over on a retry. */
  async ask(model: Model, prompt: Prompt, work: Work, onText?: OnText): Promise<string> {
    const room = model.contextTokens - estimateTokens(prompt.system + prompt.user)
    if (room < REPLY_TOKENS / 2) throw tooLongForContext(model)
    // vLLM refuses a request whose prompt and `max_tokens` exceed the context, and our count is an estimate.
    const maxTokens = Math.min(LONGEST_REPLY_TOKENS, Math.floor(room * 0.8))

    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#call(model, prompt, maxTokens, work, onText)
      } catch (error) {
        if (error instanceof Problem && worthOneRetry.has(error.code) && attempt === 0) continue
        if (!(error instanceof Busy)) throw error
        const seconds = error.retryAfterSeconds ?? 2 ** attempt
        if (attempt >= BUSY_RETRIES || seconds > LONGEST_WAIT_SECONDS) throw stillBusy(model, error.message)
        await sleep(seconds * 1000, undefined, { signal: work.signal })
      }
    }
  }

  /** Has an idle one-slot local server read a prompt's start, so that the real call pays only for the rest. */
  async warm(model: Model, prompt: Prompt, work: Work): Promise<void> {
    if (model.isLocal && model.slots === 1 && this.#queueOf(model).isIdle) await this.#call(model, prompt, 1, work)
  }

  #queueOf({ endpoint }: Model): CallQueue {
    const queue = this.#queues.get(endpoint) ?? new CallQueue()
    this.#queues.set(endpoint, queue)
    return queue
  }

  async #call(model: Model, prompt: Prompt, maxTokens: number, work: Work, onText?: OnText) {
    const user = model.isLocal ? prompt.user : maskContacts(prompt.user)
    const isWarmUp = maxTokens === 1
    const received: Received = { raw: '', reasoning: '' }
    let started: Date | undefined
    let outcome = 'ok'
    try {
      return await this.#queueOf(model).run({ ...work, slots: model.slots }, async (signal) => {
        // Checked at the last moment, as the user may withdraw consent while a call is queued.
        this.allowed(model)
        started = new Date()
        const request = { ...prompt, user, maxTokens, signal }
        await receive(model, request, received, onText)
        return isWarmUp ? '' : textOf(model, request, received)
      })
    } catch (error) {
      outcome = error instanceof Problem ? error.code : error instanceof Busy ? 'model-busy' : 'stopped'
      throw error
    } finally {
      if (started) {
        await work.record?.({
          at: started.toISOString(),
          role: prompt.role,
          isWarmUp,
          model: model.id,
          endpoint: model.endpoint,
          promptVersion: prompt.version,
          system: prompt.system,
          user,
          reply: received.raw || received.reasoning,
          inputTokens: received.finish?.inputTokens ?? null,
          outputTokens: received.finish?.outputTokens ?? null,
          milliseconds: Date.now() - started.getTime(),
          outcome,
        })
      }
    }
  }
}
