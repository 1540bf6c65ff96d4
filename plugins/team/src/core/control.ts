// What a member may do to those below it: rename, interrupt, archive and configure.
import { isWithin } from './authority.ts'
import { drop } from './delivery.ts'
import { type Caller, type Conversation, type ModelChoice, type Permission, statusOf } from './host.ts'
import { owesReport } from './progress.ts'
import { isBelow, memberOf, shownTitle } from './roster.ts'
import { findBelow, findSelfOrBelow } from './targets.ts'
import type { Teams } from './teams.ts'
import { checkTitle, showTitle } from './titles.ts'

export async function rename(teams: Teams, caller: Caller, args: { target: string; title: string }) {
  const { id } = findSelfOrBelow(teams.store.state, caller.id, args.target)
  const title = checkTitle(args.title)
  return { session_id: id, title: showTitle(teams, await teams.host.open(id), title) }
}

/** A superior needs no report of what it did itself. */
function excuseReport({ store }: Teams, caller: Caller, id: string): void {
  store.update((draft) => {
    const member = memberOf(draft, id)
    if (member?.superior === caller.id && owesReport(member)) member.progress = 'stopped'
  })
}

export async function interrupt(teams: Teams, caller: Caller, target: string) {
  const member = findBelow(teams.store.state, caller.id, target)
  const status = statusOf(teams.host, member.id)
  if (status === 'running') {
    excuseReport(teams, caller, member.id)
    await teams.host.loaded(member.id)?.interrupt()
  }
  return { interrupted: status === 'running', previous_status: status, target: member.id, title: shownTitle(member) }
}

export async function archive(teams: Teams, caller: Caller, args: { target: string; stop_activity?: boolean }) {
  const { host, store } = teams
  const member = findBelow(store.state, caller.id, args.target)
  const conversation = host.loaded(member.id)
  excuseReport(teams, caller, member.id)
  if (conversation?.isRunning() && args.stop_activity !== false) {
    await conversation.interrupt()
    await conversation.whenIdle()
  }
  await host.archive(member.id).catch(async (error: unknown) => {
    // One that was deleted cannot be archived, but must still give up its place.
    if (conversation || (await host.list()).some(({ id }) => id === member.id)) throw error
  })
  drop(teams, member.id, caller.id)
  return { archived: true, target: member.id, title: shownTitle(member) }
}

interface Configuration {
  target: string
  permission_preset?: string
  provider?: string
  model?: string
  reasoning_effort?: string
}

async function modelFor({ host }: Teams, current: ModelChoice, args: Configuration): Promise<ModelChoice> {
  const provider = args.provider || current.provider
  const model = args.model || current.model
  const listed = (await host.models()).find(({ id }) => id === provider)?.models.find(({ id }) => id === model)
  if (!listed) throw new Error(`The provider "${provider}" has no model "${model}". See list_models.`)

  const efforts = listed.reasoning?.efforts.map(({ id }) => id) ?? []
  if (args.reasoning_effort && !efforts.includes(args.reasoning_effort)) {
    throw new Error(`"${model}" has no effort "${args.reasoning_effort}". It has: ${efforts.join(', ') || 'none'}.`)
  }
  const reasoningEffort = args.reasoning_effort || efforts.find((effort) => effort === current.reasoningEffort)
  return { provider, model, ...(reasoningEffort && { reasoningEffort }) }
}

async function permissionFor({ host }: Teams, caller: Caller, target: Conversation, name: string): Promise<Permission> {
  const wanted = host.presets().find(({ preset }) => preset === name)
  if (!wanted) throw new Error(`There is no permission preset "${name}". See list_permission_presets.`)
  if (!isWithin(wanted, caller.permission())) {
    throw new Error(`You have ${caller.permission().preset}, so you cannot grant ${name}. Only the user can.`)
  }
  if (!isWithin(wanted, target.permission())) {
    const title = target.title()
    await caller.requireApproval({
      en: `Raise the permission of "${title}" to ${name}?`,
      zh: `将「${title}」的权限提升为 ${name}？`,
    })
  }
  return wanted
}

/** Called when a conversation's sandbox changes. A member that kept a wider one could do for it what it may not. */
export async function passLimitDown({ host, store }: Teams, id: string): Promise<void> {
  const lower = async (memberId: string) => {
    const member = await host.open(memberId)
    const [held, limit] = [member.permission(), host.loaded(id)?.permission()]
    if (!limit || held.sandbox === limit.sandbox || isWithin(held, limit)) return
    member.setPermission(limit)
    await member.save()
  }
  const below = store.state.members.filter((member) => isBelow(store.state, member.id, id))
  await Promise.all(below.map((member) => lower(member.id)))
}

/** Everything is checked before anything changes. */
export async function configure(teams: Teams, caller: Caller, args: Configuration) {
  const { host, store } = teams
  const member = findBelow(store.state, caller.id, args.target)
  const { id } = member
  const changesModel = args.provider || args.model || args.reasoning_effort
  if (!changesModel && !args.permission_preset) {
    throw new Error('Give at least one of permission_preset, provider, model and reasoning_effort.')
  }
  const target = await host.open(id)
  const current = store.state.unusedModels.find((unused) => unused.id === id)?.choice ?? target.model()
  const choice = changesModel ? await modelFor(teams, current, args) : undefined
  const permission = args.permission_preset && (await permissionFor(teams, caller, target, args.permission_preset))

  if (choice) {
    await target.setModel(choice)
    store.update((draft) => {
      draft.unusedModels = [...draft.unusedModels.filter((unused) => unused.id !== id), { id, choice, at: Date.now() }]
    })
  }
  if (permission) target.setPermission(permission)
  await target.save()
  return {
    target: id,
    title: shownTitle(member),
    permission_preset: args.permission_preset,
    provider: choice?.provider,
    model: choice?.model,
    reasoning_effort: choice?.reasoningEffort,
  }
}
