// What agents and the panel can look at. Nothing here loads or wakes a conversation.
import { type Caller, statusOf, type Transcript } from './host.ts'
import { clip } from './letters.ts'
import { awaitsReports } from './progress.ts'
import { memberOf, shownTitle, teamOf } from './roster.ts'
import type { Member } from './state.ts'
import { findAnywhere, findSelfOrBelow, listVisible } from './targets.ts'
import type { Teams } from './teams.ts'

export type Activity = 'running' | 'waiting' | Exclude<Member['progress'], 'working'>

function activityOf({ host, store }: Teams, { id, progress }: Member): Activity {
  if (statusOf(host, id) === 'running') return 'running'
  if (progress === 'working') return 'waiting'
  return (progress === 'idle' || progress === 'finished') && awaitsReports(store.state, id) ? 'waiting' : progress
}

function workspaceAt({ host }: Teams, folder: string | undefined): string | undefined {
  return host.workspaces().find(({ path }) => path === folder)?.title
}

/** The caller's own team; without `workspace_only`, a leader also sees the other teams. */
export function describeTeam(teams: Teams, caller: Caller, ownOnly = true) {
  const { state } = teams.store
  const members = ownOnly || memberOf(state, caller.id)?.superior ? teamOf(state, caller.id) : state.members
  const has = (role: string) => members.some((member) => member.role === role)
  const belowFour = has('manager') ? 'three-tier' : 'flat'
  return {
    mode: has('director') ? 'four-tier' : belowFour,
    allow_four_tier: teams.config.allowFourTier,
    agents: members.map((member) => ({
      session_id: member.id,
      title: shownTitle(member),
      role: member.role,
      reports_to: member.superior,
      running: statusOf(teams.host, member.id) === 'running',
      state: activityOf(teams, member),
    })),
  }
}

const mostListed = 50

export async function listConversations(teams: Teams, caller: Caller, workspaceOnly = false) {
  const listed = (await listVisible(teams))
    .filter(({ folder }) => !workspaceOnly || folder === caller.folder)
    .toSorted((a, b) => Number(b.id === caller.id) - Number(a.id === caller.id))
  const conversations = listed.slice(0, mostListed).map(({ id, title, folder, running, updatedAt }) => ({
    session_id: id,
    title,
    workspace: workspaceAt(teams, folder),
    cwd: folder,
    running,
    current: id === caller.id,
    updated_at: updatedAt,
  }))
  return { conversations, older_omitted: listed.length - conversations.length || undefined }
}

const longestItem: Partial<Record<Transcript['items'][number]['kind'], number>> = { user: 600, assistant: 900 }

export async function describeChat(
  teams: Teams,
  caller: Caller,
  { target, limit = 20 }: { target: string; limit?: number },
) {
  const { id, title, outside } = await findAnywhere(teams, caller.id, target)
  if (outside)
    await caller.requireApproval({ en: `Let this conversation read "${title}"?`, zh: `允许本对话读取「${title}」？` })
  else if (id !== caller.id) findSelfOrBelow(teams.store.state, caller.id, id)

  const { folder, turn, step, lastEventAt, items } = await teams.host.read(id)
  return {
    session_id: id,
    title,
    workspace: workspaceAt(teams, folder),
    cwd: folder,
    status: statusOf(teams.host, id),
    turn,
    step,
    last_event_at: lastEventAt,
    items: items
      .slice(-Math.min(Math.max(limit, 1), 60))
      .map((item) => ({ ...item, text: clip(item.text, longestItem[item.kind] ?? 400) })),
  }
}

export function listPresets({ host }: Teams) {
  const presets = host.presets()
  return {
    presets: presets.map(({ preset, name, description }) => ({ value: preset, name, description })),
    default_preset: presets.find(({ isDefault }) => isDefault)?.preset,
  }
}

export async function listModels({ host }: Teams) {
  const groups = (await host.models()).map(({ id: provider, models }) => ({
    provider,
    models: models.map(({ id, name, reasoning }) => ({
      id,
      name,
      efforts: reasoning?.efforts.map((effort) => effort.id),
    })),
  }))
  return { groups }
}

/** Every team and the latest letters, newest first. */
export function panelOf(teams: Teams) {
  const { members, mail, recent } = teams.store.state
  const unread = mail.filter(({ batch }) => !batch)
  return {
    members: members.map((member) => ({
      ...member,
      activity: activityOf(teams, member),
      unread: unread.filter(({ to }) => to === member.id).length,
    })),
    letters: recent.map((letter) => ({ ...letter, unread: unread.some(({ id }) => id === letter.id) })).toReversed(),
  }
}

export type Panel = ReturnType<typeof panelOf>
