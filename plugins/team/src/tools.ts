// The tools as the model sees them, and which roles see each. Every byte here is sent with each request.
import * as z from 'zod/mini'
import { assignRole } from './core/assignment.ts'
import { archive, configure, interrupt, rename } from './core/control.ts'
import { adoptWorkspace, newConversation } from './core/creation.ts'
import type { Caller } from './core/host.ts'
import { askMaster, shout } from './core/messaging.ts'
import { roles, type Standing } from './core/roles.ts'
import type { Teams } from './core/teams.ts'
import { describeChat, describeTeam, listConversations, listModels, listPresets } from './core/views.ts'

export interface TeamTool<Parameters extends z.ZodMiniObject = z.ZodMiniObject> {
  name: string
  description: string
  seenBy: readonly Standing[]
  parameters: Parameters
  run(teams: Teams, caller: Caller, args: z.output<Parameters>): unknown
}

const tool = <Parameters extends z.ZodMiniObject>(definition: TeamTool<Parameters>): TeamTool => definition

const superiors = ['leader', 'director', 'manager'] as const
const delegators = ['conversation', ...superiors] as const
const independents = ['conversation', 'leader'] as const

const text = z.string()
const optionalText = z.optional(text)
const optionalFlag = z.optional(z.boolean())
const place = { workspace_id: optionalText, workspace_path: optionalText }

export const tools = [
  tool({
    name: 'new_conversation',
    description:
      'Start a sidebar conversation on a task, as a worker reporting to you unless you say otherwise. It cannot see this chat. Its report wakes you: end your turn, never poll.',
    seenBy: delegators,
    parameters: z.object({
      task: text,
      title: optionalText,
      ...place,
      role: z.optional(z.enum(['director', 'manager', 'worker'])),
      reports_to: optionalText,
    }),
    run: newConversation,
  }),
  tool({
    name: 'assign_agent_role',
    description:
      'Change the role or superior of a member below you, or ask the user to bring a conversation into your team. Role "conversation" releases it.',
    seenBy: delegators,
    parameters: z.object({
      target: text,
      role: z.enum([...roles, 'conversation']),
      title: optionalText,
      reports_to: optionalText,
    }),
    run: assignRole,
  }),
  tool({
    name: 'get_agent_team',
    description: 'List your team.',
    seenBy: roles,
    parameters: z.object({ workspace_only: optionalFlag }),
    run: (teams, caller, args) => describeTeam(teams, caller, args.workspace_only),
  }),
  tool({
    name: 'list_conversations',
    description: "List the user's latest conversations.",
    seenBy: independents,
    parameters: z.object({ workspace_only: optionalFlag }),
    run: (teams, caller, args) => listConversations(teams, caller, args.workspace_only),
  }),
  tool({
    name: 'shout',
    description:
      'Message a conversation; a target is an id or a whole title. It is read at the next step, or with mode followup after the turn.',
    seenBy: ['conversation', ...roles],
    parameters: z.object({ target: text, message: text, mode: z.optional(z.enum(['steer', 'followup'])) }),
    run: shout,
  }),
  tool({
    name: 'ask_master',
    description: 'Ask your superior a question. The answer comes later, as mail.',
    seenBy: ['director', 'manager', 'worker'],
    parameters: z.object({ question: text }),
    run: (teams, caller, args) => askMaster(teams, caller, args.question),
  }),
  tool({
    name: 'get_chat_info',
    description: "Read a conversation's latest items without disturbing it. Not for waiting.",
    seenBy: delegators,
    parameters: z.object({ target: text, limit: z.optional(z.int()) }),
    run: describeChat,
  }),
  tool({
    name: 'rename_conversation',
    description: 'Rename yourself or a member below you.',
    seenBy: superiors,
    parameters: z.object({ target: text, title: text }),
    run: rename,
  }),
  tool({
    name: 'interrupt_conversation',
    description: 'Stop the turn of a member below you.',
    seenBy: superiors,
    parameters: z.object({ target: text }),
    run: (teams, caller, args) => interrupt(teams, caller, args.target),
  }),
  tool({
    name: 'archive_conversation',
    description: 'Stop and archive a member below you, for good.',
    seenBy: superiors,
    parameters: z.object({ target: text, stop_activity: optionalFlag }),
    run: archive,
  }),
  tool({
    name: 'list_permission_presets',
    description: 'List permission presets.',
    seenBy: superiors,
    parameters: z.object({}),
    run: listPresets,
  }),
  tool({
    name: 'list_models',
    description: 'List models.',
    seenBy: superiors,
    parameters: z.object({}),
    run: listModels,
  }),
  tool({
    name: 'configure_conversation',
    description: 'Set the permission or model of a member below you.',
    seenBy: superiors,
    parameters: z.object({
      target: text,
      permission_preset: optionalText,
      provider: optionalText,
      model: optionalText,
      reasoning_effort: optionalText,
    }),
    run: configure,
  }),
  tool({
    name: 'adopt_workspace',
    description: 'Move your work, and your team, to a successor conversation in another folder. It sees only handover.',
    seenBy: independents,
    parameters: z.object({ handover: text, ...place, title: optionalText }),
    run: adoptWorkspace,
  }),
]
