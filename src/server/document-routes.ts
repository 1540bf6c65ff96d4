import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { readSample } from '../content.ts'
import { readDocument } from '../documents/read-document.ts'
import { languageSchema } from '../schemas.ts'
import { asProblem } from '../store/storage-problem.ts'
import type { Viva } from '../viva.ts'
import { eventStream } from './event-stream.ts'
import { failure, newRouter, ok, textResponse } from './routing.ts'

const read = createRoute({
  method: 'post',
  path: '/documents',
  summary: 'Read a résumé or job description. The file is not stored',
  request: {
    query: z.object({ name: z.string().max(1000).describe("The file's name.") }),
    body: { content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } } },
  },
  responses: {
    200: textResponse(
      '`progress` ({page, pages}) during OCR, then `document` ({text, sections, warnings}) or `problem`',
      'text/event-stream',
    ),
    ...failure,
  },
})

const sample = createRoute({
  method: 'get',
  path: '/samples/{language}',
  summary: 'Get a fictional résumé and job',
  request: { params: z.object({ language: languageSchema }) },
  responses: ok('The sample', z.object({ resume: z.string(), job: z.string() })),
})

export function documentRoutes({ home }: Viva): OpenAPIHono {
  const router = newRouter()
  router.openapi(sample, (c) => c.json(readSample(c.req.valid('param').language), 200))
  router.openapi(read, async (c) => {
    const bytes = new Uint8Array(await c.req.arrayBuffer())
    return eventStream(c, async (send, signal) => {
      try {
        send(
          'document',
          await readDocument(bytes, c.req.valid('query').name, {
            signal,
            onProgress: (progress) => send('progress', progress),
          }),
        )
      } catch (error) {
        if (!signal.aborted) send('problem', asProblem(home, error).toRecord())
      }
    })
  })
  return router
}
