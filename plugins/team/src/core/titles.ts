import type { Conversation } from './host.ts'
import { bareTitle, titleFor } from './roles.ts'
import { memberOf, standingOf } from './roster.ts'
import type { Teams } from './teams.ts'

export function checkTitle(title: string): string {
  const bare = bareTitle(title)
  if (!bare) throw new Error('The title is blank.')
  return bare
}

export function currentTitle(conversation: Conversation): string {
  return bareTitle(conversation.title()) || 'Untitled'
}

export const asLeader = (conversation: Conversation) => ({
  id: conversation.id,
  title: currentTitle(conversation),
  language: conversation.language(),
})

/** Shows the stored role in front of the title, and remembers the title as the host kept it. */
export function showTitle({ store }: Teams, conversation: Conversation, title = currentTitle(conversation)): string {
  const superior = memberOf(store.state, memberOf(store.state, conversation.id)?.superior)
  const language = superior?.language ?? conversation.language()
  const wanted = titleFor(standingOf(store.state, conversation.id), title, language)
  const shown = wanted === conversation.title() ? wanted : conversation.rename(wanted)
  store.update((draft) => {
    const member = memberOf(draft, conversation.id)
    if (member) Object.assign(member, { title: bareTitle(shown), language })
  })
  return shown
}
