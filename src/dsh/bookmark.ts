// Which of the user's messages answer the question that a chat was given. The bookmark is kept in the
// interview's own folder: it outlasts a restart, goes when the interview does, and holds only ids.
import { z } from 'zod'
import type { Agent } from '../../plugins/host/src/context.ts'
import { typedThisTurn } from '../../plugins/host/src/typed-messages.ts'
import type { InterviewView } from '../interview/view.ts'
import type { Home } from '../store/home.ts'

const bookmarkSchema = z.object({
  session: z.string(),
  position: z.int(),
  /** The messages of the turn that gave the question. They were typed before it could be read. */
  earlier: z.array(z.string()),
})

const fileOf = ({ id }: InterviewView): string => `${id}/chat.json`

function bookmarkAt(home: Home, view: InterviewView, agent: Agent) {
  const bookmark = bookmarkSchema.safeParse(JSON.parse(home.read(fileOf(view)) ?? 'null')).data
  return bookmark?.session === agent.session.id && bookmark.position === view.position ? bookmark : undefined
}

/** Giving the same question again leaves the bookmark, so that an answer already typed still counts. */
export function markAsked(home: Home, view: InterviewView, agent: Agent): void {
  if (bookmarkAt(home, view, agent)) return
  const earlier = typedThisTurn(agent).map(({ id }) => id)
  home.write(fileOf(view), JSON.stringify({ session: agent.session.id, position: view.position, earlier }))
}

/** What the user has typed in reply, which may be nothing. Null if this chat was not given the current question. */
export function typedReply(home: Home, view: InterviewView, agent: Agent): string | null {
  const bookmark = bookmarkAt(home, view, agent)
  if (!bookmark) return null
  const replies = typedThisTurn(agent).filter(({ id }) => !bookmark.earlier.includes(id))
  return replies.map(({ text }) => text).join('\n\n')
}
