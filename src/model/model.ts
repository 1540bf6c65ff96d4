export const roles = ['questioner', 'keyPoints', 'prober', 'scorer'] as const
export type Role = (typeof roles)[number]

export interface ModelRequest {
  system: string
  user: string
  temperature: number
  maxTokens: number
  /** The reply's JSON Schema, for servers that can enforce one. The prompt describes the form as well. */
  schema?: Record<string, unknown>
  signal: AbortSignal
}

export type ModelEvent =
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'finish'; reason: 'stop' | 'length'; inputTokens?: number; outputTokens?: number }

/** The port that each adapter fills. */
export interface Model {
  id: string
  /** The name that the user agrees to, and that messages use. Models of one endpoint share a queue. */
  endpoint: string
  isLocal: boolean
  slots: number
  contextTokens: number
  /** How long the endpoint may stay silent. */
  timeoutSeconds: number
  /** Ends with `finish`, unless the stream was cut. A refusal throws a `Problem`, or `Busy`. */
  stream(request: ModelRequest): AsyncIterable<ModelEvent>
}

/** Where the roles' models come from: Viva's own settings, or a host's. */
export interface ModelSource {
  modelFor(role: Role): Model | null
}

/** A model as a host names it. */
export interface HostChoice {
  provider: string
  model: string
}

export interface HostModels {
  /** Without a choice, the host's own. Null when it has none. */
  modelOf(choice: HostChoice | undefined): Model | null
  offered(): Promise<HostChoice[]>
}

/** The endpoint is overloaded or rate-limited, and the same request may succeed later. */
export class Busy extends Error {
  readonly retryAfterSeconds: number | undefined

  constructor(detail: string, retryAfterSeconds?: number) {
    super(detail)
    this.retryAfterSeconds = retryAfterSeconds
  }
}
