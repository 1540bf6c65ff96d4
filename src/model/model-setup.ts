import { Problem } from '../problem.ts'
import { destinationOf } from './endpoint.ts'
import { ModelGateway } from './gateway.ts'
import { roles, type HostModels, type Model, type ModelSource } from './model.ts'
import type { Connection, ConnectionTest, HostView, ModelSettings, SettingsView } from './settings-schema.ts'
import type { Settings } from './settings.ts'

export const nameOf = (models: readonly Model[]): string =>
  [...new Set(models.map(({ id, endpoint }) => `${id} (${endpoint})`))].join(', ')

/** Choosing and trying a model. A host may supply the models, and then only consent and each role's choice are ours. */
export class ModelSetup {
  readonly gateway: ModelGateway
  readonly settings: Settings
  readonly #source: ModelSource
  readonly #host: HostModels | undefined

  constructor(settings: Settings, host?: HostModels) {
    this.settings = settings
    this.#host = host
    this.#source = host ? { modelFor: (role) => host.modelOf(settings.hostRoles[role]) } : settings
    this.gateway = new ModelGateway(this.#source, (endpoint) => settings.isAgreed(endpoint))
  }

  /** One for each role, or none. */
  get models(): Model[] {
    return roles.flatMap((role) => this.#source.modelFor(role) ?? [])
  }

  get isHosts(): boolean {
    return this.#host !== undefined
  }

  /** The calls that the scorer's model takes at once. Unusable settings are for the next call to report. */
  get slots(): number {
    try {
      return this.#source.modelFor('scorer')?.slots ?? 1
    } catch {
      return 1
    }
  }

  get needsConsent(): string[] {
    const remote = this.models.filter(({ isLocal }) => !isLocal).map(({ endpoint }) => endpoint)
    return [...new Set(remote)].filter((endpoint) => !this.settings.isAgreed(endpoint))
  }

  view(): Omit<SettingsView, 'ephemeral' | 'home'> {
    const saved = this.#setBy === 'host' ? null : this.settings.model
    const withoutKey = (settings: ModelSettings): SettingsView['model'] => {
      const { apiKey: _apiKey, ...shown } = settings
      return { ...shown, hasKey: Boolean(this.settings.serverOf(settings).apiKey) }
    }
    return {
      model: saved && withoutKey(saved),
      setBy: this.#setBy,
      examiner: nameOf(this.models) || null,
      needsConsent: this.needsConsent,
      agreed: this.settings.agreed,
    }
  }

  choose(settings: ModelSettings | null): Promise<void> {
    if (this.#setBy !== 'settings') {
      const text = {
        en: `The model is set by the ${this.#setBy}. Change it there.`,
        zh: `模型由${this.#setBy === 'host' ? '宿主' : '环境变量'}指定，请在那里修改。`,
      }
      throw new Problem('model-set-elsewhere', text, 'conflict')
    }
    return this.settings.setModel(settings)
  }

  async hostView(): Promise<HostView> {
    return { offered: (await this.#host?.offered()) ?? [], roles: this.settings.hostRoles }
  }

  async listModels(connection: Connection): Promise<string[]> {
    const server = this.settings.serverOf(connection)
    this.gateway.allowed(destinationOf(server.url))
    const { listModels } = await import('./openai-compatible.ts')
    return listModels(server)
  }

  /** Asks for one word, from the given settings or else from the scorer's model. */
  async test(settings: ModelSettings | null, signal: AbortSignal): Promise<ConnectionTest> {
    const model = settings ? this.settings.modelOf(settings, 'scorer') : this.gateway.modelFor('scorer')
    const prompt = { system: 'This is a connection test.', user: 'Reply with the word OK.', temperature: 0 }
    const started = Date.now()
    await this.gateway.ask(model, { ...prompt, role: 'scorer', version: 'test' }, { signal, urgency: () => 'waiting' })
    return { model: model.id, endpoint: model.endpoint, milliseconds: Date.now() - started }
  }

  get #setBy(): SettingsView['setBy'] {
    if (this.#host) return 'host'
    return this.settings.isSetByEnvironment ? 'environment' : 'settings'
  }
}
