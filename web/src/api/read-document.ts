import { EventSourceParserStream } from 'eventsource-parser/stream'
import type { Document } from '../../../src/documents/document.ts'
import type { ProblemRecord } from '../../../src/problem.ts'
import { ApiError, fetchApi, unreachable } from './request.ts'

export type OcrProgress = { page: number; pages: number }

export async function readDocument(
  file: File,
  signal: AbortSignal,
  onProgress: (progress: OcrProgress) => void,
): Promise<Document> {
  const { body } = await fetchApi(`documents?name=${encodeURIComponent(file.name)}`, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body: file,
    signal,
  })
  // Safari cannot iterate over a stream.
  const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader()
  for (let next = await events?.read(); next?.value; next = await events?.read()) {
    const { event, data } = next.value
    if (event === 'progress') onProgress(JSON.parse(data) as OcrProgress)
    if (event === 'document') return JSON.parse(data) as Document
    if (event === 'problem') throw new ApiError(JSON.parse(data) as ProblemRecord)
  }
  throw new ApiError(unreachable)
}
