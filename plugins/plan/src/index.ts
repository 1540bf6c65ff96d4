import type { Agent, Context } from '../../host/src/context.ts'
import { untilUnload } from '../../host/src/lifetime.ts'
import { withProgress } from '../../host/src/progress.ts'
import { registerTool } from '../../host/src/tools.ts'
import { readConfig } from '../../host/src/validate.ts'
import type { Recovery } from './core/recover.ts'
import type { PlanOptions } from './core/run-plan.ts'
import type { Outcome, Run } from './core/run.ts'
import { configSchema, toolParameters, type Config } from './settings.ts'

export const name = 'dsh-viva-plan'
export const inject = ['tools', 'systemPrompt']

/** A plan runs in the workspace of `agent`, with its permissions and its model. */
interface Caller {
  agent: Agent
  signal?: AbortSignal
}

/** The shell parser and the snapshots are loaded on first use, so that they add nothing to DSH's boot. */
function createService(ctx: Context, config: Config) {
  const bounded = untilUnload(ctx)

  async function within(caller: Caller | undefined, work: (run: Run) => Promise<Outcome>): Promise<Outcome> {
    if (!caller?.agent) throw new Error('A plan needs the "agent" option: the conversation whose permissions apply.')
    const call = { agent: caller.agent, signal: bounded(caller.signal) }
    const { connect } = await import('./connect.ts')
    return withProgress(ctx, call.agent, (show) => work(connect(ctx, config, call, show)))
  }

  return {
    async runPlan(objective: string, options: PlanOptions & Caller) {
      const { runPlan } = await import('./core/run-plan.ts')
      return within(options, (run) => runPlan(run, objective, options))
    },

    async recover(recovery: Recovery, options: { snapshot?: string } & Caller) {
      const { recover } = await import('./core/recover.ts')
      return within(options, (run) => recover(run, recovery, options.snapshot))
    },
  }
}

export function apply(ctx: Context, settings: unknown): void {
  const config = readConfig(name, configSchema, settings)
  if (!config) return
  const service = createService(ctx, config)
  ctx.provide('vivaPlan', service)
  registerTool(ctx, {
    name: 'run_plan',
    description:
      'Plans and runs shell steps in the workspace, checks each, then has the result reviewed blind. ' +
      'A critical failure restores the workspace. Only status "done" means that everything passed.',
    parameters: toolParameters,
    run({ objective, planJson, recover, snapshot }, call) {
      // Models often fill an optional field with an empty string.
      if (recover) return service.recover(recover, { ...call, snapshot: snapshot || undefined })
      return service.runPlan(objective, { ...call, plan: planJson?.trim() || undefined })
    },
  })
}
