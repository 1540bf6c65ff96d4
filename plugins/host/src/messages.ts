// Messages for an agent. A wrong source or a missing id is accepted, and then leaves the session
// unreadable after a restart or an upgrade, so every message is made here.
import type { Agent, ContentBlock, Session, UserMessage } from './context.ts'

export function textOf(content: readonly ContentBlock[]): string {
  return content.map((block) => (block.type === 'text' ? (block.text ?? '') : '')).join('')
}

function message(text: string, source: UserMessage['source']): UserMessage {
  return { id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

/** From a plugin to the agent of `session`. Log format 4 moved the plugin's name into the kind. */
export function pluginMessage(session: Session, plugin: string, text: string): UserMessage {
  return message(text, session.header.version < 4 ? { kind: 'plugin', plugin } : { kind: `plugin:${plugin}` })
}

/** From another conversation. Later versions refuse to migrate a log where this source has any other key. */
export function relayMessage(senderSessionId: string, text: string): UserMessage {
  return message(text, { kind: 'agent-message', form: 'relay', senderSessionId })
}

/** From 0.2.2 an agent that is shutting down throws, where earlier ones drop the message. */
export function steerIfOpen(agent: Agent, sent: UserMessage): void {
  try {
    agent.steer(sent)
  } catch (error) {
    if ((error as { code?: string }).code !== 'AGENT_CLOSED') throw error
  }
}

/** Word from a background command or a subagent that the agent started, which wakes it if its turn has ended. */
export function isBackgroundResult({ source }: UserMessage): boolean {
  return /^subagent-|tool-jobs$/.test(source.kind === 'plugin' ? String(source.plugin) : source.kind)
}
