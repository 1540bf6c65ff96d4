// shout and ask_master. `delivered` means that the letter is on disk, and will arrive whatever happens next.
import { type Caller, type Conversation, statusOf } from './host.ts'
import { post, writeLetter } from './letters.ts'
import { admit } from './limits.ts'
import { noteWoken } from './progress.ts'
import { memberOf } from './roster.ts'
import type { Letter, State } from './state.ts'
import { findAnywhere, partyOf } from './targets.ts'
import type { Teams } from './teams.ts'

function accept({ config }: Teams, draft: State, letter: Letter): void {
  admit(draft, letter, config)
  post(draft, letter)
  noteWoken(draft, letter.to)
}

export async function shout(teams: Teams, caller: Caller, args: { target: string; message: string; mode?: string }) {
  const { host, store } = teams
  const target = await findAnywhere(teams, caller.id, args.target)
  if (target.id === caller.id) throw new Error('You cannot shout to yourself.')
  const write = () => ({
    ...writeLetter('message', partyOf(store.state, caller), target, args.message),
    afterTurn: args.mode === 'followup',
  })
  if (target.outside) {
    store.rehearse((draft) => accept(teams, draft, write()))
    await caller.requireApproval(
      { en: `Send this to "${target.title}"?`, zh: `将以下消息发送给「${target.title}」？` },
      args.message,
    )
  }

  const status = statusOf(host, target.id)
  const recipient = await host.open(target.id)
  const letter = write()
  store.update((draft) => accept(teams, draft, letter))
  if (!letter.afterTurn || !recipient.isRunning()) recipient.wake()
  return { delivered: true, target: target.id, title: target.title, status, message_id: letter.id }
}

export async function askMaster(teams: Teams, caller: Conversation, question: string) {
  const { host, store } = teams
  const superior = memberOf(store.state, caller.id)?.superior
  if (!superior) throw new Error('You report to no conversation. Ask the user.')

  const recipient = await host.open(superior)
  const letter = writeLetter('question', partyOf(store.state, caller), partyOf(store.state, recipient), question)
  store.update((draft) => {
    accept(teams, draft, letter)
    const asker = memberOf(draft, caller.id)
    if (asker) asker.progress = 'asking'
  })
  recipient.wake()
  return { delivered: true, master_id: superior, master_title: letter.toTitle, message_id: letter.id }
}
