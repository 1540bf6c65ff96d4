// What DSH knows about its model providers.
import type { Context, ModelChoice } from './context.ts'
import { optionalService, requiredService } from './services.ts'
import { settingsIn } from './settings.ts'

interface Llm {
  listProviders(): { id: string }[]
  listConfigurableProviders(): { provider: string; settingsNs: string; settingsPath: readonly string[] }[]
  listModels(provider: string): Promise<{ id: string }[]>
  resolveModelInfo(
    provider: string,
    model: string,
    signal: AbortSignal,
  ): Promise<{ defaultMaxTokens?: number; reasoning?: { efforts: readonly { id: string }[] } }>
}

interface ProviderSettings {
  baseURL?: string
  models?: { id: string; contextWindow?: number }[]
}

function settingsOf(ctx: Context, provider: string): ProviderSettings | undefined {
  const providers = requiredService<Llm>(ctx, 'llm').listConfigurableProviders()
  const entry = providers.find((candidate) => candidate.provider === provider)
  if (!entry) return undefined
  let value = settingsIn(ctx, entry.settingsNs)
  for (const key of entry.settingsPath) value = (value as Record<string, unknown> | undefined)?.[key]
  return value as ProviderSettings | undefined
}

/** Only what DSH's settings state. A provider with no address there has one built in, which DSH does not tell. */
export function declaredFor(ctx: Context, choice: ModelChoice): { url: URL | null; contextTokens?: number } {
  const { baseURL = '', models } = settingsOf(ctx, choice.provider) ?? {}
  return { url: URL.parse(baseURL), contextTokens: models?.find(({ id }) => id === choice.model)?.contextWindow }
}

export const hasModels = (ctx: Context): boolean =>
  ['llm', 'agentDefaultModel'].every((name) => optionalService(ctx, name))

/** A provider that fails to list its models hides no other's. */
export async function offeredModels(ctx: Context): Promise<ModelChoice[]> {
  const llm = optionalService<Llm>(ctx, 'llm')
  const lists = llm?.listProviders().map(async ({ id: provider }) => {
    const models = await llm.listModels(provider).catch(() => [])
    return models.map(({ id }) => ({ provider, model: id }))
  })
  return (await Promise.all(lists ?? [])).flat()
}

/** Throws for a provider or a model that DSH does not have. DSH refuses an effort that the model does not list. */
export async function abilitiesOf(ctx: Context, { provider, model }: ModelChoice, signal: AbortSignal) {
  const info = await requiredService<Llm>(ctx, 'llm').resolveModelInfo(provider, model, signal)
  return { maxTokens: info.defaultMaxTokens, efforts: info.reasoning?.efforts.map(({ id }) => id) ?? [] }
}
