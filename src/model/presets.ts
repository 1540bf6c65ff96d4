export const presetIds = ['ollama', 'lm-studio', 'llama.cpp', 'vllm', 'deepseek', 'custom'] as const
export type PresetId = (typeof presetIds)[number]

export interface Preset {
  name: string
  url: string
  /** Requests that the server works on at once. */
  slots: number
  contextTokens: number
  /** The strictest JSON output that the server accepts. */
  json: 'schema' | 'object'
  /** Request fields that turn a reasoning model's thinking off. No role needs it, and the user waits for it. */
  withoutThinking: Record<string, unknown>
}

const local = { slots: 1, contextTokens: 4096, json: 'schema' } as const
const templateSwitch = { chat_template_kwargs: { enable_thinking: false } }

export const presets: Record<PresetId, Preset> = {
  ollama: { ...local, name: 'Ollama', url: 'http://localhost:11434/v1', withoutThinking: { reasoning_effort: 'none' } },
  'lm-studio': { ...local, name: 'LM Studio', url: 'http://localhost:1234/v1', withoutThinking: {} },
  'llama.cpp': { ...local, name: 'llama.cpp', url: 'http://localhost:8080/v1', withoutThinking: templateSwitch },
  vllm: { ...local, name: 'vLLM', url: 'http://localhost:8000/v1', slots: 8, withoutThinking: templateSwitch },
  deepseek: {
    name: 'DeepSeek',
    url: 'https://api.deepseek.com/v1',
    slots: 8,
    contextTokens: 16_384,
    json: 'object',
    withoutThinking: { thinking: { type: 'disabled' } },
  },
  custom: { ...local, name: 'Custom', url: '', withoutThinking: {} },
}

const originOf = (url: string): string | undefined => URL.parse(url)?.origin.replace('//127.0.0.1', '//localhost')

/** The preset whose usual address this is. */
export function presetAt(url: string): PresetId {
  return presetIds.find((id) => originOf(presets[id].url) === originOf(url)) ?? 'custom'
}
