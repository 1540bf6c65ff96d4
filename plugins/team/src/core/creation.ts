// new_conversation and adopt_workspace. A new conversation gets its first letter only once its
// permission is on disk, so no crash can leave it working with DSH's default one.
import { realpath, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import PQueue from 'p-queue'
import { isWithin, widensWrites } from './authority.ts'
import type { Caller, Conversation, Permission } from './host.ts'
import { clip, post, writeLetter } from './letters.ts'
import { admit, countCreation } from './limits.ts'
import { bareTitle, type Role, titleFor } from './roles.ts'
import { appoint, ensureMember, handOverLead, memberOf, standingOf } from './roster.ts'
import type { State } from './state.ts'
import { findSelfOrBelow, partyOf } from './targets.ts'
import type { Teams } from './teams.ts'
import { asLeader, currentTitle, showTitle } from './titles.ts'

interface Place {
  workspace_id?: string
  workspace_path?: string
}

interface Start {
  kind: 'task' | 'handover'
  text: string
  title: string
  folder: string
  /** Gives the conversation its place in a team, or throws. */
  enrol(draft: State, id: string): void
}

/** One at a time, so that a call over the limit is refused before the host makes anything. */
const creations = new PQueue({ concurrency: 1 })

/** A missing folder is never made here, where the caller's sandbox would not apply. */
async function folderFor({ host }: Teams, caller: Caller, place: Place): Promise<string> {
  const workspace = host.workspaces().find(({ id }) => id === place.workspace_id)
  if (place.workspace_id && !workspace) {
    const known = host.workspaces().map(({ id, path }) => `${id} (${path})`)
    throw new Error(`No workspace has the id "${place.workspace_id}". There are: ${known.join(', ')}.`)
  }
  const path = workspace?.path ?? resolve(caller.folder, place.workspace_path ?? '.')
  const found = await stat(path).catch(() => undefined)
  if (!found?.isDirectory()) throw new Error(`${path} is not a folder. Create it first, with your own tools.`)
  return realpath(path)
}

function permissionFor({ host, config }: Teams, caller: Caller): Permission {
  const own = caller.permission()
  const fallback = config.inheritPermissions ? undefined : host.presets().find(({ isDefault }) => isDefault)
  return fallback && isWithin(fallback, own) ? fallback : own
}

async function start(teams: Teams, caller: Caller, plan: Start) {
  const { host, store, config } = teams
  const choice = caller.model()
  const record = (draft: State, id: string) => {
    countCreation(draft, id, config)
    plan.enrol(draft, id)
    const to = { id, title: titleFor(standingOf(draft, id), plan.title, caller.language()) }
    const letter = writeLetter(plan.kind, partyOf(draft, caller), to, plan.text)
    admit(draft, letter, config)
    post(draft, letter)
    draft.unusedModels.push({ id, choice, at: letter.at - 1 })
    return letter.id
  }
  const rehearse = () => store.rehearse((draft) => record(draft, 'new'))

  rehearse()
  const permission = permissionFor(teams, caller)
  if (widensWrites(plan.folder, permission, await realpath(caller.writableFolder()), caller.permission())) {
    const question = {
      en: `Start a conversation that can write in ${plan.folder}?`,
      zh: `新建一个可写入 ${plan.folder} 的对话？`,
    }
    await caller.requireApproval(question, plan.text)
  }

  return creations.add(async () => {
    rehearse()
    const created = await caller.createSibling(plan.folder)
    let messageId: string
    try {
      created.setPermission(permission)
      await created.setModel(choice)
      await created.save()
      messageId = store.update((draft) => record(draft, created.id))
    } catch (error) {
      await host.archive(created.id)
      throw error
    }
    created.wake()
    showTitle(teams, caller)
    return resultOf(teams, created, plan, messageId)
  })
}

function resultOf(teams: Teams, created: Conversation, plan: Start, messageId: string) {
  return {
    session_id: created.id,
    title: showTitle(teams, created, plan.title),
    role: standingOf(teams.store.state, created.id),
    workspace: teams.host.workspaces().find(({ path }) => path === plan.folder)?.title,
    message_id: messageId,
  }
}

export async function newConversation(
  teams: Teams,
  caller: Caller,
  args: Place & { task: string; title?: string; role?: Role; reports_to?: string },
) {
  const title = bareTitle(args.title ?? '') || clip(bareTitle(args.task), 38) || 'Untitled'
  return start(teams, caller, {
    kind: 'task',
    text: args.task,
    title,
    folder: await folderFor(teams, caller, args),
    enrol(draft, id) {
      ensureMember(draft, asLeader(caller))
      const superior = findSelfOrBelow(draft, caller.id, args.reports_to || caller.id).id
      appoint(draft, { id, role: args.role ?? 'worker', title, superior }, teams.config.allowFourTier)
    },
  })
}

export async function adoptWorkspace(teams: Teams, caller: Caller, args: Place & { handover: string; title?: string }) {
  if (!args.workspace_id && !args.workspace_path) throw new Error('Give workspace_path or workspace_id.')
  const title = bareTitle(args.title ?? '') || currentTitle(caller)
  return start(teams, caller, {
    kind: 'handover',
    text: args.handover,
    title,
    folder: await folderFor(teams, caller, args),
    enrol(draft, id) {
      const leader = memberOf(draft, caller.id)
      if (leader?.superior) throw new Error('Only a conversation that reports to nobody can hand over.')
      if (leader) handOverLead(draft, leader, { id, title })
    },
  })
}
