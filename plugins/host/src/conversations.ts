// The conversations in DSH's sidebar: through `apiProxy` on 0.1.0, and `sessionController` from 0.1.5.
import { liveAgent } from './agent-events.ts'
import { type Agent, type Context, eventsOf, type ModelChoice, type SessionEvent } from './context.ts'
import { optionalService, requiredService, whenAvailable } from './services.ts'

interface SessionRow {
  sessionId: string
  updatedAt: number
  running: boolean
  blank: boolean
  origin?: string
  cwd?: string
  projections?: { values: { title?: string | null } }
}

export interface ModelGroup {
  id: string
  models: { id: string; name: string; reasoning?: { efforts: { id: string }[] } }[]
}

interface SessionController {
  list(request: object, signal: AbortSignal): Promise<{ items: SessionRow[] }>
  create(request: { workspaceId: string; agentPreset?: string }): Promise<{ sessionId: string }>
  cancel(request: { sessionId: string }): unknown
  selectModel(request: ModelChoice & { sessionId: string }): Promise<unknown>
  modelCatalog(): Promise<{ groups: ModelGroup[] }>
  resolveAgent(id: string): Promise<{ error?: { message: string } }>
  inspect(id: string): Promise<{ meta: { cwd?: string }; events: readonly SessionEvent[] }>
}

type ProxyMethod = <Value>(request: {
  rpcId: string
  payload: object
}) => Promise<{ result: { ok: true; value: Value } | { ok: false; error: { message: string } } }>

interface ApiProxy {
  sessions: Record<'list' | 'create' | 'cancel' | 'selectModel' | 'models', ProxyMethod>
  llm: Record<'models', ProxyMethod>
}

interface SessionQuery {
  readSession(id: string): Promise<{ session: { cwd?: string }; events: SessionEvent[] }>
}

async function callProxy<Value>(method: ProxyMethod, payload: object): Promise<Value> {
  const { result } = await method<Value>({ rpcId: crypto.randomUUID(), payload })
  if (!result.ok) throw new Error(result.error.message)
  return result.value
}

/** The later interface, made from the earlier one where it is missing. */
export function sessionController(ctx: Context): SessionController {
  const controller = optionalService<SessionController>(ctx, 'sessionController')
  if (controller) return controller
  const { sessions, llm } = requiredService<ApiProxy>(ctx, 'apiProxy')
  return {
    list: (request) => callProxy(sessions.list, request),
    create: (request) => callProxy(sessions.create, request),
    cancel: (request) => callProxy(sessions.cancel, request),
    selectModel: (request) => callProxy(sessions.selectModel, request),
    modelCatalog: () => callProxy(llm.models, {}),
    // Asking for its models resumes a session with its preset's tools, which `agents.resume` leaves out.
    resolveAgent: (sessionId) => callProxy(sessions.models, { sessionId }),
    async inspect(id) {
      const { session, events } = await requiredService<SessionQuery>(ctx, 'sessionQuery').readSession(id)
      return { meta: session, events }
    },
  }
}

/** Runs `start` in a profile that has a sidebar, such as web. */
export function whenConversationsExist(ctx: Context, start: (ctx: Context) => void): void {
  whenAvailable(ctx, ['sessionController'], start)
  whenAvailable(ctx, ['apiProxy'], (inner) => {
    if (!optionalService(inner, 'sessionController')) start(inner)
  })
}

export function hasConversations(ctx: Context): boolean {
  return ['sessionController', 'apiProxy'].some((name) => optionalService(ctx, name))
}

export interface Listing {
  id: string
  title: string
  folder?: string
  running: boolean
  updatedAt: number
}

/** Newest first, with archived ones but no blank ones or subagents. It reads every session on disk. */
export async function listConversations(ctx: Context): Promise<Listing[]> {
  const { items } = await sessionController(ctx).list({}, new AbortController().signal)
  return items
    .filter(({ blank, origin }) => !blank && origin !== 'subagent')
    .map(({ sessionId, projections, cwd, running, updatedAt }) => ({
      id: sessionId,
      title: projections?.values.title ?? '',
      folder: cwd,
      running,
      updatedAt,
    }))
}

/** Resumes the conversation if it is cold, without starting a turn. */
export async function openConversation(ctx: Context, id: string): Promise<Agent> {
  const failure = liveAgent(ctx, id) ? undefined : (await sessionController(ctx).resolveAgent(id)).error
  const agent = liveAgent(ctx, id)
  if (!agent) throw new Error(`Conversation ${id} cannot be opened: ${failure?.message ?? 'it has closed'}`)
  return agent
}

/** A cold conversation stays cold. */
export async function readConversation(ctx: Context, id: string) {
  const session = liveAgent(ctx, id)?.session
  if (session) return { folder: session.header.cwd, events: eventsOf(session) }
  const { meta, events } = await sessionController(ctx).inspect(id)
  return { folder: meta.cwd, events }
}

/** It has the tools and persona of `like`, but DSH's default permission and model, and is hidden until its first turn. */
export async function createConversation(ctx: Context, workspaceId: string, like: Agent): Promise<Agent> {
  const presets = optionalService<{ composedPreset(ctx: Context): string | undefined }>(ctx, 'agentPresets')
  const agentPreset = presets?.composedPreset(like.ctx)
  const { sessionId } = await sessionController(ctx).create({ workspaceId, agentPreset })
  return openConversation(ctx, sessionId)
}

/** Ends the current turn, and keeps queued input. */
export async function interruptConversation(ctx: Context, agent: Agent): Promise<void> {
  await sessionController(ctx).cancel({ sessionId: agent.id })
}

/** Resolves once everything in the session's log is on disk. */
export async function saveConversation(ctx: Context, agent: Agent): Promise<void> {
  await requiredService<{ flush(session: object): Promise<unknown> }>(ctx, 'sessions').flush(agent.session)
}

interface Titles {
  get(session: object): { title: string } | undefined
  rename(session: object, title: string): { title: string }
}

export function titleOf(ctx: Context, agent: Agent): string {
  return requiredService<Titles>(ctx, 'sessionTitle').get(agent.session)?.title ?? ''
}

/** Gives the title as DSH kept it: on one line, and by default cut to 80 bytes. */
export function renameConversation(ctx: Context, agent: Agent, title: string): string {
  return requiredService<Titles>(ctx, 'sessionTitle').rename(agent.session, title).title
}
