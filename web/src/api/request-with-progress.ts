import { EventSourceParserStream } from 'eventsource-parser/stream'
import type { ProblemRecord } from '../../../src/problem.ts'
import { ApiError, fetchApi, unreachable } from './request.ts'

/** Posts a file or JSON to a route that streams `progress` events, and then its reply or a `problem`. */
export async function requestWithProgress<Reply, Progress>(
  path: string,
  content: File | object,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Reply> {
  const isFile = content instanceof File
  const { body } = await fetchApi(isFile ? `${path}?name=${encodeURIComponent(content.name)}` : path, {
    method: 'POST',
    headers: { 'content-type': isFile ? 'application/octet-stream' : 'application/json' },
    body: isFile ? content : JSON.stringify(content),
    signal,
  })
  // Safari cannot iterate over a stream.
  const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader()
  for (let next = await events?.read(); next?.value; next = await events?.read()) {
    const { event, data } = next.value
    if (event === 'problem') throw new ApiError(JSON.parse(data) as ProblemRecord)
    if (event !== 'progress') return JSON.parse(data) as Reply
    onProgress(JSON.parse(data) as Progress)
  }
  throw new ApiError(unreachable)
}
