import type { Agent, Context } from './context.ts'
import { optionalService } from './services.ts'

interface PlanMode {
  get(agent: Agent): { active: boolean; pending?: boolean }
}

interface Presets {
  serviceFor(agent: Agent, name: 'planMode'): PlanMode | undefined
}

/** DSH's plan mode only advises the model, so a tool that changes things has to ask. A switch under way counts as on. */
export function inPlanMode(ctx: Context, agent: Agent): boolean {
  // On the web profile the service lives inside the agent's preset.
  const service =
    optionalService<Presets>(ctx, 'agentPresets')?.serviceFor(agent, 'planMode') ??
    optionalService<PlanMode>(ctx, 'planMode')
  const state = service?.get(agent)
  return state !== undefined && (state.active || state.pending === true)
}
