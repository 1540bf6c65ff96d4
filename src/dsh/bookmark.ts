// Which of the user's messages answer the question that a chat was given. The bookmark is kept in the
// interview's own folder: it outlasts a restart, goes when the interview does, and holds only ids.
import { z } from 'zod'
import type { Agent } from '../../plugins/host/src/context.ts'
import { latestSeq, turnsSince } from '../../plugins/host/src/typed-messages.ts'
import type { InterviewView } from '../interview/view.ts'
import type { Home } from '../store/home.ts'

const bookmarkSchema = z.object({
  session: z.string(),
  position: z.int(),
  /** The place in the chat's log at which the question was given. Nothing typed before then answers it. */
  askedAt: z.int(),
})

/** Models keep their task list up to date whatever the message was about. */
const noOtherWork = new Set(['answer_prober', 'todo_write'])

const fileOf = ({ id }: InterviewView): string => `${id}/chat.json`

function bookmarkAt(home: Home, view: InterviewView, agent: Agent) {
  const bookmark = bookmarkSchema.safeParse(JSON.parse(home.read(fileOf(view)) ?? 'null')).data
  return bookmark?.session === agent.session.id && bookmark.position === view.position ? bookmark : undefined
}

/** Giving the same question again leaves the bookmark, so that an answer already typed still counts. */
export function markAsked(home: Home, view: InterviewView, agent: Agent): void {
  if (bookmarkAt(home, view, agent)) return
  const askedAt = latestSeq(agent)
  home.write(fileOf(view), JSON.stringify({ session: agent.session.id, position: view.position, askedAt }))
}

/** What the user has typed in reply, which may be nothing. Null if this chat was not given the current question. */
export function typedReply(home: Home, view: InterviewView, agent: Agent): string | null {
  const bookmark = bookmarkAt(home, view, agent)
  if (!bookmark) return null
  // An answer also counts if its turn failed, or the model forgot to pass it on.
  // An earlier turn that used other tools was about something else.
  const turns = turnsSince(agent, bookmark.askedAt)
  const replies = turns.filter((turn) => turn === turns.at(-1) || turn.tools.every((tool) => noOtherWork.has(tool)))
  return replies.flatMap(({ typed }) => typed).join('\n\n')
}
