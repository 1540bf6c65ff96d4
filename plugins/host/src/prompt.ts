import type { Agent, Context, Dispose } from './context.ts'
import { requiredService } from './services.ts'

export interface PromptSection {
  name: string
  /** Asked before each step when it is a function. Empty text adds nothing. */
  text: string | ((agent: Agent | undefined) => string)
  /** Replaces the whole system prompt. */
  complete?: boolean
}

interface SystemPrompt {
  section(section: { name: string; order: number; text: string; complete?: boolean }): Dispose
  variable(name: string, value: (context: { agent?: Agent }) => string): Dispose
}

/** After the persona on every version, and last on 0.1.0. */
const order = 199

/** Adds to every agent's prompt on the plugin's context, or to one agent's on `agent.ctx`. */
export function addPromptSection(ctx: Context, { name, text, complete }: PromptSection): Dispose {
  const prompt = requiredService<SystemPrompt>(ctx, 'systemPrompt')
  // Double braces in a section fail the turn, while a variable's value is never scanned for them.
  const variable = name.toLowerCase().replaceAll(/[^a-z0-9]/g, '_')
  const removeVariable = prompt.variable(variable, ({ agent }) => (typeof text === 'string' ? text : text(agent)))
  const removeSection = prompt.section({ name, order, text: `{{${variable}}}`, complete })
  return () => {
    removeSection()
    removeVariable()
  }
}
