import { forEachAgent } from '../../host/src/agent-events.ts'
import { type Agent, type Context, type Dispose, isSubagent } from '../../host/src/context.ts'
import { registerTool } from '../../host/src/tools.ts'
import { dropArchived } from './core/delivery.ts'
import { standingOf } from './core/roster.ts'
import type { Teams } from './core/teams.ts'
import { callerOf } from './dsh-host.ts'
import { type TeamTool, tools } from './tools.ts'

/** Keeps each conversation's tools those of its role. A subagent gets none. */
export function offerToolsByRole(ctx: Context, teams: Teams): void {
  const offered = new Map<Agent, Map<TeamTool, Dispose>>()

  function register(agent: Agent, tool: TeamTool): Dispose {
    return registerTool(agent.ctx, {
      ...tool,
      run(args, call) {
        // A host may let a subagent reach the tools of the agent that started it.
        if (call.agent !== agent) throw new Error('A subagent cannot use the team tools.')
        if (teams.host.archived().includes(agent.id)) throw new Error('This conversation is archived.')
        dropArchived(teams)
        return tool.run(teams, callerOf(ctx, call), args)
      },
    })
  }

  function refresh(agent: Agent): void {
    const registered = offered.get(agent)
    const standing = standingOf(teams.store.state, agent.id)
    for (const tool of tools) {
      const remove = registered?.get(tool)
      if (!tool.seenBy.includes(standing)) {
        remove?.()
        registered?.delete(tool)
      } else if (!remove) registered?.set(tool, register(agent, tool))
    }
  }

  teams.store.onChange = () => {
    for (const agent of offered.keys()) refresh(agent)
  }
  forEachAgent(ctx, (agent) => {
    const registered = new Map<TeamTool, Dispose>()
    if (!isSubagent(agent)) offered.set(agent, registered)
    refresh(agent)
    return () => {
      for (const remove of registered.values()) remove()
      offered.delete(agent)
    }
  })
}
