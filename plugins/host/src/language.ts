// The language of what a plugin shows to a person. What a model reads does not depend on it.
import { languageOf } from '../../roundtable/src/core/language.ts'
import { type Agent, type Context, eventsOf, type UserMessage } from './context.ts'
import { textOf } from './messages.ts'
import { settingsIn } from './settings.ts'

export type Language = 'en' | 'zh'
export type Bilingual = Record<Language, string>

/** The one chosen in DSH. Until one is, DSH follows the browser, which only its page can see, so the conversation decides. */
export function readersLanguage(ctx: Context, agent: Agent | undefined): Language {
  const chosen = (settingsIn(ctx, 'locale') as { preference?: string } | undefined)?.preference
  if (chosen) return chosen.startsWith('zh') ? 'zh' : 'en'
  const messages = (agent ? eventsOf(agent.session) : [])
    .filter(({ type }) => type === 'user/message')
    .map(({ data }) => data as UserMessage)
  // A worker hears its user only through another conversation.
  const kind = messages.some(({ source }) => source.kind === 'user') ? 'user' : 'agent-message'
  return messages.some(({ source, content }) => source.kind === kind && languageOf(textOf(content)) === 'zh')
    ? 'zh'
    : 'en'
}
