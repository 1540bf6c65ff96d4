import { z } from 'zod'
import { Problem } from '../problem.ts'
import type { SharedFiles } from '../store/storage.ts'
import { baseUrl, destinationOf } from './endpoint.ts'
import type { Model, ModelSource, Role } from './model.ts'
import type { Server } from './openai-compatible.ts'
import { presetAt, presets } from './presets.ts'
import {
  hostRolesSchema,
  modelSettingsSchema,
  type Connection,
  type HostRoles,
  type ModelSettings,
} from './settings-schema.ts'

const FILE = 'settings.json'
export const DEFAULT_TIMEOUT_SECONDS = 180
const DEEPSEEK_MODEL = 'deepseek-flash'

const fileSchema = z.object({
  model: modelSettingsSchema.nullable().default(null),
  agreed: z.array(z.string()).default([]),
  hostRoles: hostRolesSchema.default({}),
})
type Saved = z.infer<typeof fileSchema>

const selectsDeepSeek = (env: NodeJS.ProcessEnv): boolean => env.LLM_PROVIDER?.toLowerCase() === 'deepseek'

function needs(variable: string, by: string): Problem {
  return new Problem('incomplete-environment', {
    en: `${by} is set, but ${variable} is not. Set both, or neither.`,
    zh: `已设置 ${by}，但没有设置 ${variable}。请两者都设置，或都不设置。`,
  })
}

function fromEnvironment(env: NodeJS.ProcessEnv): ModelSettings | null {
  const { VIVA_MODEL_URL: url, VIVA_MODEL: model } = env
  if (url) {
    if (!model) throw needs('VIVA_MODEL', 'VIVA_MODEL_URL')
    return { preset: presetAt(baseUrl(url).href), url, model, apiKey: env.VIVA_API_KEY, roleModels: {} }
  }
  if (selectsDeepSeek(env)) {
    const apiKey = env.DEEPSEEK_API_KEY
    if (!apiKey) throw needs('DEEPSEEK_API_KEY', 'LLM_PROVIDER=deepseek')
    return { preset: 'deepseek', url: presets.deepseek.url, model: model || DEEPSEEK_MODEL, apiKey, roleModels: {} }
  }
  if (model) throw needs('VIVA_MODEL_URL', 'VIVA_MODEL')
  return null
}

/** The model and the consents. The file is read on each use, as another process may share it. */
export class Settings implements ModelSource {
  readonly #files: SharedFiles
  readonly #env: NodeJS.ProcessEnv

  constructor(files: SharedFiles, env: NodeJS.ProcessEnv) {
    this.#files = files
    this.#env = env
  }

  get isSetByEnvironment(): boolean {
    return fromEnvironment(this.#env) !== null
  }

  get model(): ModelSettings | null {
    const set = fromEnvironment(this.#env)
    if (!set) return this.#saved.model
    const { VIVA_CONTEXT_TOKENS: contextTokens, VIVA_MODEL_SLOTS: slots } = this.#env
    const numbers = {
      contextTokens: contextTokens ? Number(contextTokens) : undefined,
      slots: slots ? Number(slots) : undefined,
    }
    return this.#parse('VIVA_CONTEXT_TOKENS, VIVA_MODEL_SLOTS', () => modelSettingsSchema.parse({ ...set, ...numbers }))
  }

  /** The saved choice without its key, or a query in which some providers take the key. */
  get exportable(): Omit<ModelSettings, 'apiKey'> | null {
    const { model } = this.#saved
    if (!model) return null
    const { apiKey: _apiKey, url, ...rest } = model
    return { ...rest, url: url.replace(/[?#].*/s, '') }
  }

  get agreed(): string[] {
    return this.#saved.agreed
  }

  /** `VIVA_ALLOW_REMOTE` takes host names, with or without the port, and `deepseek` for its API. */
  isAgreed(endpoint: string): boolean {
    const allowed = (this.#env.VIVA_ALLOW_REMOTE ?? '').toLowerCase().split(/[\s,]+/)
    if (selectsDeepSeek(this.#env) || allowed.includes('deepseek')) allowed.push(new URL(presets.deepseek.url).host)
    const name = endpoint.toLowerCase()
    return allowed.includes(name) || allowed.includes(name.replace(/:\d+$/, '')) || this.agreed.includes(endpoint)
  }

  setAgreed(endpoint: string, isAgreed: boolean): Promise<void> {
    return this.#save(({ agreed }) => {
      const others = agreed.filter((name) => name !== endpoint)
      return { agreed: isAgreed ? [...others, endpoint] : others }
    })
  }

  get hostRoles(): HostRoles {
    return this.#saved.hostRoles
  }

  setHostRoles(hostRoles: HostRoles): Promise<void> {
    return this.#save(() => ({ hostRoles }))
  }

  setModel(settings: ModelSettings | null): Promise<void> {
    const model = settings && { ...settings, url: baseUrl(settings.url).href, apiKey: this.#savedKeyFor(settings) }
    return this.#save(() => ({ model }))
  }

  modelFor(role: Role): Model | null {
    const settings = this.model
    return settings && this.modelOf(settings, role)
  }

  modelOf(settings: ModelSettings, role: Role): Model {
    const server = this.serverOf(settings)
    const id = settings.roleModels[role] || settings.model
    return {
      id,
      ...destinationOf(server.url, id),
      slots: settings.slots ?? server.preset.slots,
      contextTokens: settings.contextTokens ?? server.preset.contextTokens,
      timeoutSeconds: settings.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
      async *stream(request) {
        const { streamChat } = await import('./openai-compatible.ts')
        yield* streamChat(server, id, request)
      },
    }
  }

  serverOf(connection: Connection): Server {
    const url = baseUrl(connection.url)
    const { VIVA_API_KEY, VIVA_MODEL_URL, DEEPSEEK_API_KEY } = this.#env
    const isKeysServer = !VIVA_MODEL_URL || baseUrl(VIVA_MODEL_URL).origin === url.origin
    const deepSeekKey = presetAt(url.href) === 'deepseek' ? DEEPSEEK_API_KEY : undefined
    const apiKey = this.#savedKeyFor(connection) || (isKeysServer && VIVA_API_KEY) || deepSeekKey
    return { url, apiKey, preset: presets[connection.preset] }
  }

  /** A saved key goes only to the server that it was saved for. */
  #savedKeyFor({ url, apiKey }: Connection): string | undefined {
    const saved = this.#saved.model
    return apiKey ?? (saved && baseUrl(saved.url).origin === baseUrl(url).origin ? saved.apiKey : undefined)
  }

  get #saved(): Saved {
    return this.#savedIn(this.#files.read(FILE))
  }

  #savedIn(text: string | null): Saved {
    return this.#parse(this.#files.pathOf(FILE), () => fileSchema.parse(JSON.parse(text ?? '{}')))
  }

  #parse<Value>(source: string, parse: () => Value): Value {
    try {
      return parse()
    } catch (error) {
      // A JSON syntax error quotes the file, which holds the key.
      const detail = error instanceof z.ZodError ? z.prettifyError(error) : 'not JSON'
      throw new Problem('bad-settings', {
        en: `Cannot use ${source}: ${detail}. Correct or remove it.`,
        zh: `无法使用 ${source}：${detail}。请更正或删除。`,
      })
    }
  }

  #save(change: (saved: Saved) => Partial<Saved>): Promise<void> {
    return this.#files.update(FILE, (text) => {
      const saved = this.#savedIn(text)
      return `${JSON.stringify({ ...saved, ...change(saved) }, null, 2)}\n`
    })
  }
}
