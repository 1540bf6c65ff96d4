// assign_agent_role.
import { afterTurn } from './delivery.ts'
import type { Caller } from './host.ts'
import { outranks, type Role, roleNames, type Standing } from './roles.ts'
import { appoint, dismiss, ensureMember, isBelow, memberOf } from './roster.ts'
import type { State } from './state.ts'
import { findAnywhere, findBelow, findSelfOrBelow } from './targets.ts'
import type { Teams } from './teams.ts'
import { asLeader, checkTitle, showTitle } from './titles.ts'

interface Assignment {
  target: string
  role: Standing
  title?: string
  reports_to?: string
}

/** A conversation can start a team of its own, or end one that has no other member. */
function assignSelf(draft: State, caller: Caller, role: Standing): void {
  const member = memberOf(draft, caller.id)
  if (member?.superior || (role !== 'leader' && role !== 'conversation')) {
    throw new Error('Only a superior can give you that role.')
  }
  if (role === 'conversation' && draft.members.some(({ id }) => isBelow(draft, id, caller.id))) {
    throw new Error('Archive or release the members of your team first.')
  }
  if (member) member.role = 'leader'
  if (role === 'leader') ensureMember(draft, asLeader(caller))
  else dismiss(draft, caller.id)
}

/** A member keeps its superior where the new role allows. */
function superiorFor(state: State, callerId: string, id: string, role: Role): string {
  const superior = memberOf(state, memberOf(state, id)?.superior)
  return superior && outranks(superior.role, role) ? superior.id : callerId
}

export async function assignRole(teams: Teams, caller: Caller, args: Assignment) {
  const { host, store, config } = teams
  const { role } = args
  const { id, title: shown, outside } = await findAnywhere(teams, caller.id, args.target)
  const newTitle = args.title ? checkTitle(args.title) : undefined

  const assign = (draft: State) => {
    if (id === caller.id) return assignSelf(draft, caller, role)
    if (role === 'conversation') return dismiss(draft, findBelow(draft, caller.id, id).id)

    ensureMember(draft, asLeader(caller))
    if (!outside) findBelow(draft, caller.id, id)
    else if (memberOf(draft, id)?.superior) throw new Error(`"${shown}" already belongs to another team.`)
    const superior = findSelfOrBelow(draft, caller.id, args.reports_to || superiorFor(draft, caller.id, id, role)).id
    return appoint(draft, { id, role, title: shown, superior }, config.allowFourTier)
  }

  store.rehearse(assign)
  const conversation = await host.open(id)
  if (outside && role !== 'conversation') {
    const { preset } = conversation.permission()
    await caller.requireApproval({
      en: `Let this conversation read and direct "${shown}" (${preset}) as its ${role}?`,
      zh: `允许本对话读取并指挥「${shown}」（${preset}），角色为「${roleNames.zh[role]}」吗？`,
    })
  }
  const formerSuperior = memberOf(store.state, id)?.superior
  store.update(assign)
  // It may have been waiting for this member alone.
  if (formerSuperior && formerSuperior !== caller.id) await afterTurn(teams, await host.open(formerSuperior))
  showTitle(teams, caller)
  return { session_id: id, title: showTitle(teams, conversation, newTitle), role }
}
