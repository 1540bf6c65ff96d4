// Moves letters from the store into conversations, exactly once and in order.
//
// A letter never waits in the host's inbox, which a clean shutdown empties. It waits in the store,
// and the recipient collects all that is due as one message at the start of a step. The message's id
// is saved first, so after a crash at any point the recipient's log tells whether the letter arrived.
import type { Conversation } from './host.ts'
import { batchText, clip, post, writeLetter } from './letters.ts'
import { noteMailRead, noteUserSpoke } from './limits.ts'
import { noteProgress, owesReport, postReport, reportOutcome } from './progress.ts'
import { reportWording } from './report-wording.ts'
import { dismiss, isBelow, memberOf } from './roster.ts'
import type { Letter, State } from './state.ts'
import type { Teams } from './teams.ts'

function mailOf(state: State, reader: Conversation): { arrived: Letter[]; unread: Letter[] } {
  const letters = state.mail.filter(({ to }) => to === reader.id)
  const arrived = letters.filter(({ batch }) => batch && reader.hasMessage(batch))
  return { arrived, unread: letters.filter((letter) => !arrived.includes(letter)) }
}

async function forgetArrived({ store }: Teams, reader: Conversation): Promise<void> {
  const arrived = new Set(mailOf(store.state, reader).arrived.map(({ id }) => id))
  if (arrived.size === 0) return
  await reader.save()
  store.update((draft) => {
    draft.mail = draft.mail.filter(({ id }) => !arrived.has(id))
  })
}

/** For mail that no tool call waits on. If this fails, the mail stays in the store for the next wake or restart. */
function wakeLater({ host }: Teams, id: string | undefined): void {
  if (!id) return
  host
    .open(id)
    .then((conversation) => conversation.wake())
    .catch((error: unknown) => host.warn(error))
}

export interface Batch {
  id: string
  /** The sender of the first letter. */
  from: string
  text: string
}

/** Called before each step of every conversation. */
export async function collectMail(
  teams: Teams,
  reader: Conversation,
  { startsTurn, userSpoke }: { startsTurn: boolean; userSpoke: boolean },
): Promise<Batch | undefined> {
  const { store } = teams
  if (userSpoke) store.update((draft) => noteUserSpoke(draft, reader.id))
  if (!store.state.mail.some(({ to }) => to === reader.id)) return undefined

  await forgetArrived(teams, reader)
  return store.update((draft) => {
    const due = mailOf(draft, reader).unread.filter(({ afterTurn }) => startsTurn || !afterTurn)
    const [first] = due
    if (!first) return undefined
    const id = crypto.randomUUID()
    for (const letter of due) letter.batch = id
    noteMailRead(draft, reader.id)
    noteProgress(draft, reader.id, due)
    return { id, from: first.from, text: batchText(draft, id, due) }
  })
}

/** Takes archived conversations off the books, whoever archived them. */
export function dropArchived(teams: Teams): void {
  const archived = new Set(teams.host.archived())
  for (const id of involved(teams.store.state)) if (archived.has(id)) drop(teams, id)
}

function involved({ members, created, mail }: State): Set<string> {
  return new Set([...members.map(({ id }) => id), ...created, ...mail.map(({ to }) => to)])
}

/** What was sent up to it goes on to its superior, and other senders learn that it never read theirs. Gives who has mail. */
function returnMail(draft: State, id: string, archivedBy: string | undefined): string[] {
  const superior = memberOf(draft, id)?.superior
  const unread = draft.mail.filter(({ to, batch }) => to === id && !batch)
  const readers = new Set<string>()
  for (const letter of unread) {
    const { from, fromTitle, toTitle, kind } = letter
    if (superior && isBelow(draft, from, id)) {
      letter.to = superior
      readers.add(superior)
    } else if (kind !== 'report' && from !== archivedBy) {
      const text = reportWording[memberOf(draft, from)?.language ?? 'en'].neverRead(clip(letter.text, 100))
      post(draft, writeLetter('report', { id, title: toTitle }, { id: from, title: fromTitle }, text))
      readers.add(from)
    }
  }
  return [...readers]
}

export function drop(teams: Teams, id: string, archivedBy?: string): void {
  const told = teams.store.update((draft) => {
    const member = memberOf(draft, id)
    const superior =
      member && owesReport(member) ? postReport(draft, member, reportWording[member.language].archived) : undefined
    const senders = returnMail(draft, id, archivedBy)
    dismiss(draft, id)
    draft.created = draft.created.filter((created) => created !== id)
    draft.mail = draft.mail.filter(({ to }) => to !== id)
    draft.unusedModels = draft.unusedModels.filter((unused) => unused.id !== id)
    return new Set([superior, ...senders])
  })
  for (const reader of told) if (reader && !teams.host.archived().includes(reader)) wakeLater(teams, reader)
}

function forgetUsedModel(draft: State, conversation: Conversation): void {
  const { lastStepAt } = conversation.lastTurn()
  draft.unusedModels = draft.unusedModels.filter(({ id, at }) => id !== conversation.id || at >= lastStepAt)
}

/** Called when any conversation becomes idle. */
export async function afterTurn(teams: Teams, conversation: Conversation): Promise<void> {
  const { store } = teams
  dropArchived(teams)
  if (conversation.isRunning() || !involved(store.state).has(conversation.id)) return
  const outcome = conversation.lastTurn()
  if (outcome.end === 'cut-off') return

  // After a failure or a stop, mail waits for the next wake: waking it here would undo the stop, or loop.
  const unread = outcome.end === 'finished' ? mailOf(store.state, conversation).unread : []
  const goesOn = unread.some((letter) => !letter.afterTurn)
  const told = store.update((draft) => {
    forgetUsedModel(draft, conversation)
    return goesOn ? undefined : reportOutcome(draft, conversation.id, outcome)
  })
  wakeLater(teams, told)
  if (unread.length > 0) conversation.wake()
  await forgetArrived(teams, conversation)
}

async function recoverOne(teams: Teams, id: string): Promise<void> {
  const { store, host } = teams
  const conversation = await host.open(id)
  store.update((draft) => forgetUsedModel(draft, conversation))
  const unused = store.state.unusedModels.find((entry) => entry.id === id)
  if (unused) await conversation.setModel(unused.choice)
  await forgetArrived(teams, conversation)

  if (mailOf(store.state, conversation).unread.length > 0) conversation.wake()
  else if (!conversation.isRunning()) {
    const told = store.update((draft) => reportOutcome(draft, id, conversation.lastTurn()))
    if (told) await recoverOne(teams, told)
  }
}

/** Called once the host has started: delivers what was pending, and reports the work that was cut off. */
export async function recover(teams: Teams): Promise<void> {
  dropArchived(teams)
  const { members, mail, unusedModels } = teams.store.state
  const unsettled = [...unusedModels, ...members.filter(owesReport)].map(({ id }) => id)
  for (const id of new Set([...unsettled, ...mail.map(({ to }) => to)])) {
    await recoverOne(teams, id).catch((error: unknown) => teams.host.warn(error))
  }
}
