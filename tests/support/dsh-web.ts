// A running web host, driven through the API that its own page uses.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { dshBin } from './dsh-install.ts'

export interface LoggedEvent {
  type: string
  seq: number
  time: number
  data: Record<string, unknown>
}

export interface AskedQuestion {
  id: string
  question: string
  detail?: string
  options?: { label: string }[]
}

type RpcResult<Value> = { ok: true; value: Value } | { ok: false; error: { code: string; message: string } }

/** Polls until `read` gives something truthy. */
export async function until<Value>(read: () => Value | Promise<Value>, timeoutMs = 90_000) {
  const deadline = Date.now() + timeoutMs
  while (Date.now() < deadline) {
    const value = await read()
    if (value) return value
    await sleep(25)
  }
  throw new Error(`Still waiting for ${read.toString()}`)
}

async function launch(cwd: string, env: NodeJS.ProcessEnv) {
  const args = [dshBin, '--profile', 'web', '--no-open', '--port', '0']
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] })
  const exited = once(child, 'exit')
  let output = ''
  const url = await new Promise<string>((resolve, reject) => {
    const collect = (chunk: Buffer) => {
      output += chunk.toString()
      const printed = /dsh web: (http\S+)\s/.exec(output)?.[1]
      if (printed) resolve(new URL(printed).origin)
    }
    child.stdout.on('data', collect)
    child.stderr.on('data', collect)
    child.on('close', () => reject(new Error(`DSH did not boot:\n${output}`)))
  })
  const end = async (signal: NodeJS.Signals) => {
    child.kill(signal)
    await exited
  }
  return { url, output: () => output, end }
}

export async function bootWeb(workspace: string, env: NodeJS.ProcessEnv) {
  let host = await launch(workspace, env)

  const post = (path: string, body: object) =>
    fetch(`${host.url}${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })

  /** Calls a method such as `session.list`, and throws its refusal. */
  async function rpc<Value = unknown>(method: string, payload: object = {}, channel = '/api'): Promise<Value> {
    const request = { type: 'client-request', rpcId: crypto.randomUUID(), method, payload }
    const response = await post(`${channel}/${method}`, request)
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status}`)
    const { result } = (await response.json()) as { result: RpcResult<Value> }
    if (!result.ok) throw new Error(`${method}: ${result.error.code}: ${result.error.message}`)
    return result.value
  }

  async function events(sessionId: string): Promise<LoggedEvent[]> {
    const page = await rpc<{ events: { event: LoggedEvent }[] }>('session.history', { sessionId, maxMessages: 1000 })
    return page.events.map(({ event }) => event)
  }

  /** Types a message as the user, without waiting for the reply. */
  const send = (sessionId: string, text: string) =>
    rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })

  return {
    /** It changes with each restart. */
    get url() {
      return host.url
    },
    /** What the host has printed since it last booted. */
    output: () => host.output(),
    /** A warning comes through another pipe than the address, and so may be read later. */
    prints: (text: string) => until(() => host.output().includes(text)),
    rpc,
    events,
    send,

    /** A new conversation in the sidebar, under the workspace at `path`. */
    async createSession({ path = workspace, agentPreset }: { path?: string; agentPreset?: string } = {}) {
      const created = await rpc<{ workspace: { workspaceId: string } }>('workspace.create', { path })
      const { workspaceId } = created.workspace
      return (await rpc<{ sessionId: string }>('session.create', { workspaceId, agentPreset })).sessionId
    },

    /** Types a message as the user, waits for the end of the turn that reads it, and gives the events from it on. */
    async prompt(sessionId: string, text: string) {
      const before = (await events(sessionId)).at(-1)?.seq ?? -1
      await send(sessionId, text)
      return until(async () => {
        const since = (await events(sessionId)).filter(({ seq }) => seq > before)
        const read = since.findIndex(
          ({ type, data }) => type === 'user/message' && JSON.stringify(data.source).includes('"kind":"user"'),
        )
        const turn = read < 0 ? [] : since.slice(read)
        return turn.some(({ type }) => type === 'turn/end') ? turn : undefined
      })
    },

    /** Plays the user: `choose` gives the label to pick. Lasts until `close`, or until the host stops. */
    async answerQuestions(choose: (question: AskedQuestion, sessionId: string) => string) {
      const asked: AskedQuestion[] = []
      const socket = new WebSocket(`${host.url.replace('http', 'ws')}/api/events.mux`)
      socket.addEventListener('message', ({ data }) => {
        const { rpcId, payload } = JSON.parse(String(data)) as {
          rpcId: string
          payload: { type: string; sessionId: string; questions: AskedQuestion[] }
        }
        if (payload.type !== 'question/requested') return
        const { sessionId, questions } = payload
        asked.push(...questions)
        const answers = questions.map((question) => ({ id: question.id, selected: [choose(question, sessionId)] }))
        const result = { ok: true, value: { sessionId, answer: { answers } } }
        void post('/api/respond', { type: 'client-response', rpcId, result })
      })
      await once(socket, 'open')
      return { asked, close: () => socket.close() }
    },

    stop: () => host.end('SIGTERM'),
    kill: () => host.end('SIGKILL'),

    /** Stops the host cleanly if it still runs, and boots it again. */
    async restart() {
      await host.end('SIGTERM')
      host = await launch(workspace, env)
    },
  }
}

export type DshWeb = Awaited<ReturnType<typeof bootWeb>>

/** The text that the model got back from each tool call among `events`. */
export function toolResults(events: LoggedEvent[]): string[] {
  return events
    .filter(({ type }) => type === 'tool/result')
    .flatMap(({ data }) => (data.message as { content: { content: { text?: string }[] }[] }).content)
    .map(({ content }) => content.map(({ text }) => text ?? '').join(''))
}
