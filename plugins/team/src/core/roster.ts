// Who reports to whom.
import { outranks, type Role, type Standing, titleFor } from './roles.ts'
import type { Member, State } from './state.ts'

export function memberOf(state: State, id: string | undefined): Member | undefined {
  return state.members.find((member) => member.id === id)
}

export function standingOf(state: State, id: string): Standing {
  return memberOf(state, id)?.role ?? 'conversation'
}

export function shownTitle(member: Member): string {
  return titleFor(member.role, member.title, member.language)
}

export function reportsOf(state: State, id: string): Member[] {
  return state.members.filter(({ superior }) => superior === id)
}

/** Nearest first. */
function superiorsOf(state: State, id: string): string[] {
  const superior = memberOf(state, id)?.superior
  return superior ? [superior, ...superiorsOf(state, superior)] : []
}

export function isBelow(state: State, id: string, other: string): boolean {
  return superiorsOf(state, id).includes(other)
}

/** The whole team that `id` is in, each member before those below it. */
export function teamOf(state: State, id: string): Member[] {
  const withReports = (member: Member): Member[] => [member, ...reportsOf(state, member.id).flatMap(withReports)]
  const top = memberOf(state, superiorsOf(state, id).at(-1) ?? id)
  return top ? withReports(top) : []
}

/** A conversation that takes somebody on becomes a leader. */
export function ensureMember(draft: State, leader: Pick<Member, 'id' | 'title' | 'language'>): void {
  if (!memberOf(draft, leader.id)) draft.members.push({ ...leader, role: 'leader', progress: 'idle' })
}

export interface Appointment {
  id: string
  role: Role
  title: string
  superior: string
}

/** Adds or moves a member, keeping every superior of a higher role than its reports. */
export function appoint(draft: State, appointment: Appointment, allowFourTier: boolean): void {
  const { id, role } = appointment
  if (role === 'leader') throw new Error('A team has one leader. To hand over the lead, use adopt_workspace.')
  if (role === 'director' && !allowFourTier) {
    throw new Error('The director role needs the allowFourTier setting, which is off. Use manager.')
  }
  const superior = memberOf(draft, appointment.superior)
  if (!superior || superior.id === id || !outranks(superior.role, role)) {
    throw new Error(`A ${role} must report to another member with a higher role.`)
  }
  const stranded = reportsOf(draft, id).find((report) => !outranks(role, report.role))
  if (stranded) throw new Error(`"${stranded.title}" could not report to a ${role}. Move it first, with reports_to.`)

  const member = memberOf(draft, id)
  if (member) Object.assign(member, appointment)
  else draft.members.push({ ...appointment, language: superior.language, progress: 'idle' })
}

/** Those who reported to it move up to its superior. */
export function dismiss(draft: State, id: string): void {
  const superior = memberOf(draft, id)?.superior
  for (const report of reportsOf(draft, id)) report.superior = superior
  draft.members = draft.members.filter((member) => member.id !== id)
}

/** The successor takes the leader's place, its reports, and what they sent that it has not read. */
export function handOverLead(draft: State, leader: Member, successor: { id: string; title: string }): void {
  const { id } = leader
  for (const report of reportsOf(draft, id)) report.superior = successor.id
  for (const letter of draft.mail) if (letter.to === id && !letter.batch) letter.to = successor.id
  Object.assign(leader, successor)
}
