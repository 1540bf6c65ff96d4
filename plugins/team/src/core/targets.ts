// Finds the conversation that an agent means. Only an id or a whole title counts: a part could hit the wrong one.
import type { Conversation, Listing } from './host.ts'
import type { Party } from './letters.ts'
import { bareTitle } from './roles.ts'
import { isBelow, memberOf, shownTitle, teamOf } from './roster.ts'
import type { Member, State } from './state.ts'
import type { Teams } from './teams.ts'

const named = (parties: Party[]) =>
  parties
    .slice(0, 8)
    .map(({ id, title }) => `"${title}" (${id})`)
    .join(', ')

function pick<Found extends Party>(candidates: Found[], target: string): Found | undefined {
  const wanted = bareTitle(target).toLowerCase()
  const byId = candidates.find(({ id }) => id === target.trim())
  const byTitle = candidates.filter(({ title }) => wanted && bareTitle(title).toLowerCase() === wanted)
  if (!byId && byTitle.length > 1) throw new Error(`"${target}" is ambiguous. Use an id: ${named(byTitle)}.`)
  return byId ?? byTitle[0]
}

function findMember(state: State, callerId: string, target: string): Member {
  const team = teamOf(state, callerId)
  const member = pick(team, target)
  if (!member)
    throw new Error(`"${target}" is not in your team. Use an id or a whole title: ${named(team) || 'it is empty'}.`)
  return member
}

export function findBelow(state: State, callerId: string, target: string): Member {
  const member = findMember(state, callerId, target)
  if (!isBelow(state, member.id, callerId))
    throw new Error(`"${member.title}" is not below you, so you may not do that.`)
  return member
}

export function findSelfOrBelow(state: State, callerId: string, target: string): Member {
  const member = findMember(state, callerId, target)
  return member.id === callerId ? member : findBelow(state, callerId, target)
}

export async function listVisible({ host }: Teams): Promise<Listing[]> {
  const archived = new Set(host.archived())
  return (await host.list()).filter(({ id }) => !archived.has(id))
}

/** Only a conversation with no superior may name one outside its team, and then needs the user's approval. */
export async function findAnywhere(
  teams: Teams,
  callerId: string,
  target: string,
): Promise<Party & { outside: boolean }> {
  const { state } = teams.store
  const hasSuperior = memberOf(state, callerId)?.superior
  const member = hasSuperior ? findMember(state, callerId, target) : pick(teamOf(state, callerId), target)
  if (member) return { id: member.id, title: shownTitle(member), outside: false }

  const listed = pick(await listVisible(teams), target)
  if (!listed) throw new Error(`No conversation has the id or whole title "${target}". See list_conversations.`)
  return { id: listed.id, title: listed.title, outside: listed.id !== callerId }
}

/** A title that imitates a role is shown without it. */
export function partyOf(state: State, conversation: Conversation): Party {
  const member = memberOf(state, conversation.id)
  return { id: conversation.id, title: member ? shownTitle(member) : bareTitle(conversation.title()) }
}
