// The core's host, made of DSH's services.
import { liveAgent } from '../../host/src/agent-events.ts'
import { type Agent, type Context, eventsOf, type UserMessage } from '../../host/src/context.ts'
import { setConversationModel } from '../../host/src/conversation-model.ts'
import * as conversations from '../../host/src/conversations.ts'
import { readersLanguage } from '../../host/src/language.ts'
import { modelOf } from '../../host/src/llm.ts'
import { pluginMessage, steerIfOpen, textOf } from '../../host/src/messages.ts'
import { listPresets, permissionOf, setPermission } from '../../host/src/permissions.ts'
import { askApproval } from '../../host/src/questions.ts'
import { warn } from '../../host/src/services.ts'
import { sandboxPolicyOf } from '../../host/src/shell.ts'
import type { ToolCall } from '../../host/src/tools.ts'
import { hasMessage, outcomeOf, transcriptOf } from '../../host/src/transcript.ts'
import { workspaces } from '../../host/src/workspaces.ts'
import type { Caller, Conversation, Host } from './core/host.ts'

export const pluginName = 'dsh-viva-team'

/** It only makes the agent take a step, and is removed before the model reads that step's messages. */
const doorbell = 'Team mail is waiting.'

export function isDoorbell({ source, content }: UserMessage): boolean {
  return source.kind.startsWith('plugin') && textOf(content) === doorbell
}

export function conversationOf(ctx: Context, agent: Agent): Conversation {
  const { session } = agent
  return {
    id: agent.id,
    folder: session.header.cwd ?? process.cwd(),
    writableFolder: () => sandboxPolicyOf(ctx, agent).workspaceRoot,
    isRunning: () => agent.status === 'running',
    wake: () => steerIfOpen(agent, pluginMessage(session, pluginName, doorbell)),
    interrupt: () => conversations.interruptConversation(ctx, agent),
    whenIdle: () => agent.whenIdle(),
    hasMessage: (id) => hasMessage(eventsOf(session), id),
    lastTurn: () => outcomeOf(eventsOf(session)),
    save: () => conversations.saveConversation(ctx, agent),
    title: () => conversations.titleOf(ctx, agent),
    rename: (title) => conversations.renameConversation(ctx, agent, title),
    language: () => readersLanguage(ctx, agent),
    permission: () => permissionOf(ctx, agent),
    setPermission: (permission) => setPermission(ctx, agent, permission),
    model: () => modelOf(ctx, agent),
    setModel: (choice) => setConversationModel(ctx, agent, choice),
    async createSibling(folder) {
      const workspace = await workspaces(ctx).create(folder)
      return conversationOf(ctx, await conversations.createConversation(ctx, workspace.id, agent))
    },
  }
}

export function callerOf(ctx: Context, call: ToolCall): Caller {
  return {
    ...conversationOf(ctx, call.agent),
    async requireApproval(question, quoted) {
      // An indented block, so that Markdown in a model's text stays text.
      const block = quoted?.replaceAll(/^/gm, '    ')
      const detail = block ? { en: block, zh: block } : undefined
      const answer = await askApproval(ctx, call, { id: 'team-approval', question, detail })
      if (answer !== 'approved')
        throw new Error(`This needs the user's approval, and the request was ${answer}. Nothing changed.`)
    },
  }
}

export function hostOf(ctx: Context): Host {
  return {
    loaded(id) {
      const agent = liveAgent(ctx, id)
      return agent && conversationOf(ctx, agent)
    },
    open: async (id) => conversationOf(ctx, await conversations.openConversation(ctx, id)),
    async read(id) {
      const { folder, events } = await conversations.readConversation(ctx, id)
      return { folder, ...transcriptOf(events) }
    },
    list: () => conversations.listConversations(ctx),
    archived: () => workspaces(ctx).archivedSessionIds,
    archive: (id) => workspaces(ctx).archiveSession(id),
    workspaces: () => workspaces(ctx).list(),
    presets: () => listPresets(ctx),
    models: async () => (await conversations.sessionController(ctx).modelCatalog()).groups,
    warn: (problem) => warn(pluginName, problem),
  }
}
