// A scripted model that plays several conversations. Each is known by the first `@name` that it is sent.
import { type DshWeb, toolResults, until } from './dsh-web.ts'
import { type ChatRequest, promptOf, type Script, type ScriptedReply } from './scripted-model.ts'

type Line = string | ScriptedReply | Script

export const call = (name: string, args: object = {}): ScriptedReply => ({ toolCalls: [{ name, arguments: args }] })

/** Several calls in one reply. */
export const together = (replies: ScriptedReply[]): ScriptedReply => ({
  toolCalls: replies.flatMap(({ toolCalls }) => toolCalls ?? []),
})

/** A reply that is held back until `release`, so that its conversation stays busy. */
export function held(reply: string | ScriptedReply = 'ok') {
  const started = Promise.withResolvers<void>()
  const released = Promise.withResolvers<void>()
  const line: Script = async () => {
    started.resolve()
    await released.promise
    return reply
  }
  return { line, started: started.promise, release: () => released.resolve() }
}

/** The text of each batch of team mail in a request. */
export function mailIn(request: ChatRequest | undefined): string[] {
  return (request?.messages ?? [])
    .filter(({ role }) => role === 'user')
    .map((message) => promptOf({ model: '', messages: [message] }))
    .filter((text) => /^\[mail /m.test(text))
}

export class Actor {
  readonly name: string
  readonly requests: ChatRequest[] = []
  readonly lines: Line[] = []
  /** Replies that wait for their own prompt, so that a turn which mail starts meanwhile cannot take them. */
  readonly cued = new Map<string, ScriptedReply>()
  /** What it says once its lines run out. */
  otherwise: Line = 'ok'
  id = ''

  constructor(name: string) {
    this.name = name
  }

  /** All the mail that it had read by its latest request. */
  get mail(): string {
    return mailIn(this.requests.at(-1)).join('\n\n')
  }

  get tools(): string[] {
    return this.requests.at(-1)?.tools?.map((tool) => tool.function.name) ?? []
  }

  nextLine(spoken: string): Line {
    for (const [cue, reply] of this.cued) if (spoken.includes(cue) && this.cued.delete(cue)) return reply
    return this.lines.shift() ?? this.otherwise
  }

  reads(text: string) {
    return until(() => this.mail.includes(text))
  }
}

export class Cast {
  readonly #actors = new Map<string, Actor>()

  readonly script: Script = (request, closed) => {
    const spoken = promptOf({ ...request, messages: request.messages.filter(({ role }) => role === 'user') })
    const actor = this.#actors.get(/@([\w-]+)/.exec(spoken)?.[1] ?? '')
    actor?.requests.push(request)
    const line = actor?.nextLine(spoken) ?? 'ok'
    return typeof line === 'function' ? line(request, closed) : line
  }

  actor(name: string, ...lines: Line[]): Actor {
    const actor = new Actor(name)
    actor.lines.push(...lines)
    this.#actors.set(name, actor)
    return actor
  }
}

/** The steps that team tests share, on a running host. */
export function direct(web: DshWeb, cast: Cast) {
  /** Waits until no conversation runs. */
  const quiet = () =>
    until(
      async () =>
        !(await web.rpc<{ items: { running: boolean }[] }>('session.list')).items.some(({ running }) => running),
    )

  /** The user prompts the actor, which makes the calls. Gives their results. */
  async function perform(actor: Actor, reply: ScriptedReply): Promise<string[]> {
    const cue = `@${actor.name} go on (${crypto.randomUUID()})`
    actor.cued.set(cue, reply)
    return toolResults(await web.prompt(actor.id, cue))
  }

  /** One call. A result is parsed; a refusal is given as its text. */
  async function invoke(actor: Actor, tool: string, args: object = {}): Promise<unknown> {
    const [result = ''] = await perform(actor, call(tool, args))
    return result.startsWith('{') ? JSON.parse(result) : result
  }

  return {
    quiet,
    perform,
    invoke,

    /** One of the user's own conversations. */
    async start(name: string, path?: string): Promise<Actor> {
      const actor = cast.actor(name)
      actor.id = await web.createSession({ path })
      await web.rpc('session.rename', { sessionId: actor.id, title: name })
      await web.prompt(actor.id, `@${name} hello`)
      return actor
    },

    /** Waits for the new conversation's first request, and unless it was given lines, for its report too. */
    async hire(superior: Actor, name: string, args: object = {}, ...lines: Line[]): Promise<Actor> {
      const actor = cast.actor(name, ...lines)
      const result = await invoke(superior, 'new_conversation', { task: `@${name} start`, title: name, ...args })
      if (typeof result === 'string') throw new Error(result)
      actor.id = (result as { session_id: string }).session_id
      await until(() => actor.requests.length > 0)
      if (lines.length === 0) await quiet()
      return actor
    },
  }
}
