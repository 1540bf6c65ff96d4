// An OpenAI-compatible server on loopback whose replies come from a script. It shows how the
// product treats a reply, and says nothing about the quality of a real model's.
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export interface ChatRequest {
  model: string
  messages: { role: string; content: string | { text?: string }[] | null }[]
  tools?: { function: { name: string } }[]
  max_tokens?: number
  temperature?: number
  response_format?: { type: string; json_schema?: { schema: unknown } }
  authorization?: string
  [field: string]: unknown
}

export interface ScriptedReply {
  /** The content, whole or as the chunks to stream. */
  text?: string | Iterable<string> | AsyncIterable<string>
  /** Further fields of the first delta, such as `reasoning_content`. */
  delta?: Record<string, unknown>
  toolCalls?: { name: string; arguments: unknown }[]
  finish?: string
  usage?: { prompt_tokens: number; completion_tokens: number }
  /** Drops the connection after the content, before any finish reason. */
  cut?: boolean
  /** Refuses the request with this status and `error` as the message. */
  status?: number
  error?: string
  headers?: Record<string, string>
}

/** `closed` aborts when the client hangs up. */
export type Script = (
  request: ChatRequest,
  closed: AbortSignal,
) => string | ScriptedReply | Promise<string | ScriptedReply>

/** All the text of a request's messages. */
export function promptOf(request: ChatRequest): string {
  return request.messages
    .map(({ content }) => (Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '')))
    .join('\n')
}

async function stream(reply: ScriptedReply, response: ServerResponse) {
  const send = (body: object) =>
    response.write(`data: ${JSON.stringify({ object: 'chat.completion.chunk', ...body })}\n\n`)
  const sendDelta = (delta: object, finish: string | null = null) =>
    send({ choices: [{ index: 0, delta, finish_reason: finish }] })

  response.writeHead(200, { 'content-type': 'text/event-stream' })
  sendDelta({ role: 'assistant', ...reply.delta })
  for await (const content of typeof reply.text === 'string' ? [reply.text] : (reply.text ?? [])) sendDelta({ content })
  for (const [index, call] of (reply.toolCalls ?? []).entries()) {
    const called = { name: call.name, arguments: JSON.stringify(call.arguments) }
    sendDelta({ tool_calls: [{ index, id: `call_${crypto.randomUUID()}`, type: 'function', function: called }] })
  }
  if (reply.cut) {
    response.write('', () => response.destroy())
    return
  }
  sendDelta({}, reply.finish ?? (reply.toolCalls ? 'tool_calls' : 'stop'))
  if (reply.usage) send({ choices: [], usage: reply.usage })
  response.end('data: [DONE]\n\n')
}

export async function startScriptedModel(script: Script, port = 0) {
  const requests: ChatRequest[] = []
  const model = { script, requests }

  const server = createServer((incoming, response) => {
    const sendJson = (status: number, body: object, headers?: Record<string, string>) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
    if (incoming.method === 'GET') {
      sendJson(200, { object: 'list', data: [{ id: 'scripted', object: 'model' }] })
      return
    }
    const closed = new AbortController()
    response.on('close', () => closed.abort())
    const answer = async () => {
      const request = { ...((await json(incoming)) as ChatRequest), authorization: incoming.headers.authorization }
      requests.push(request)
      const scripted = await model.script(request, closed.signal)
      const reply = typeof scripted === 'string' ? { text: scripted } : scripted
      if (reply.status) sendJson(reply.status, { error: { message: reply.error ?? 'refused' } }, reply.headers)
      else await stream(reply, response)
    }
    answer().catch((error: unknown) => {
      if (!closed.signal.aborted) console.error('The script failed:', error)
      response.destroy()
    })
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')

  return Object.assign(model, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    async close() {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  })
}

export type ScriptedModel = Awaited<ReturnType<typeof startScriptedModel>>
