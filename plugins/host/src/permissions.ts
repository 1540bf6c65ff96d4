// What a conversation may do: its sandbox mode, its approval policy, and the preset that names the pair.
import type { Agent, Context, Session } from './context.ts'
import { requiredService } from './services.ts'
import { sandboxPolicyOf } from './shell.ts'

export interface Permission {
  /** `custom` when no preset has this pair. */
  preset: string
  sandbox: string
  approval: string
}

export interface Preset extends Permission {
  name: string
  description?: string
  isDefault: boolean
}

interface PermissionPresets {
  names: readonly string[]
  defaultPreset: string
  current(sessionOrEvents: unknown): string
  resolve(name: string): { sandbox: string; approval: string }
  optionOf(name: string): { name: string; description?: string }
  set(session: Session, name: string): void
}

interface Approval {
  config: { policy?: string }
  overrideOf(session: Session): string | undefined
}

const presetsOf = (ctx: Context) => requiredService<PermissionPresets>(ctx, 'permissionPresets')

export function listPresets(ctx: Context): Preset[] {
  const presets = presetsOf(ctx)
  return presets.names.map((preset) => {
    const { sandbox, approval } = presets.resolve(preset)
    const { name, description } = presets.optionOf(preset)
    return { preset, sandbox, approval, name, description, isDefault: preset === presets.defaultPreset }
  })
}

export function permissionOf(ctx: Context, agent: Agent): Permission {
  const { session } = agent
  const approval = requiredService<Approval>(ctx, 'approval')
  return {
    preset: presetsOf(ctx).current('snapshotEvents' in session ? session : session.events),
    sandbox: sandboxPolicyOf(ctx, agent).mode,
    approval: approval.overrideOf(session) ?? approval.config.policy ?? 'ask',
  }
}

/** Throws unless the session ends up with exactly this sandbox mode and approval policy. */
export function setPermission(ctx: Context, agent: Agent, wanted: Permission): void {
  const { session } = agent
  const presets = presetsOf(ctx)
  if (presets.names.includes(wanted.preset)) presets.set(session, wanted.preset)

  // A pair that no preset names is set with the two events that DSH's own setters write.
  const log = session as Session & { append(type: string, data: object): void }
  const { sandbox, approval } = permissionOf(ctx, agent)
  if (sandbox !== wanted.sandbox) log.append('sandbox/mode', { mode: wanted.sandbox })
  if (approval !== wanted.approval) log.append('approval/policy', { policy: wanted.approval })

  const held = permissionOf(ctx, agent)
  if (held.sandbox !== wanted.sandbox || held.approval !== wanted.approval) {
    throw new Error(`DSH did not apply the permission ${wanted.preset}.`)
  }
}
