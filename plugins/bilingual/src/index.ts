import type { Agent, Context } from '../../host/src/context.ts'
import {
  addGuard,
  type PendingCall,
  replyThatMade,
  schemaOf,
  schemasFor,
  type ToolSchema,
} from '../../host/src/guard.ts'
import { addPromptSection } from '../../host/src/prompt.ts'
import { warn } from '../../host/src/services.ts'
import { readConfig } from '../../host/src/validate.ts'
import { faultOf } from './core/description.ts'
import { Refusals } from './core/refusals.ts'
import { isChecked } from './core/scope.ts'
import { configSchema, readEnvironment } from './core/settings.ts'
import { promptFor, refusalFor } from './core/wording.ts'

export const name = 'dsh-viva-bilingual'
export const inject = ['tools', 'systemPrompt']

/** A matter of style must never cost the user a call or a turn. */
function failOpen(work: () => string | undefined): string | undefined {
  try {
    return work()
  } catch (error) {
    warn(name, error)
    return undefined
  }
}

export function apply(ctx: Context, settings: unknown): void {
  const config = readConfig(name, configSchema, settings)
  if (!config || readEnvironment(process.env).disabled) return
  const { languages, exemptTools, maxRefusals } = config
  const streaks = new WeakMap<Agent, Refusals>()

  function inScope(tool: string, schema: ToolSchema | undefined): boolean {
    const parameters = schema?.parameters && (schema.parameters.properties ?? {})
    return isChecked(tool, parameters, exemptTools, readEnvironment(process.env))
  }

  function check(call: PendingCall): string | undefined {
    const { description } = Object(call.arguments) as { description?: unknown }
    // Whether the field may be left out is the tool's own rule.
    if (!call.agent || description === undefined || description === null) return undefined
    const reply = inScope(call.name, schemaOf(ctx, call)) && replyThatMade(call)
    if (!reply) return undefined

    const fault = faultOf(description, languages)
    if (!fault) {
      streaks.delete(call.agent)
      return undefined
    }
    const streak = streaks.get(call.agent) ?? new Refusals(maxRefusals)
    streaks.set(call.agent, streak)
    return streak.mayRefuse(reply) ? refusalFor(fault, languages) : undefined
  }

  function prompt(agent: Agent | undefined): string {
    const checked = schemasFor(ctx, agent).filter((schema) => inScope(schema.name, schema))
    return promptFor(checked.map((schema) => schema.name).toSorted(), languages)
  }

  addGuard(ctx, (call) => failOpen(() => check(call)))
  addPromptSection(ctx, { name, text: (agent) => failOpen(() => prompt(agent)) ?? '' })
}
