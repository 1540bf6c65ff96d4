import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { z } from 'zod'
import { readSample } from '../content.ts'
import { readDocument } from '../documents/read-document.ts'
import { languageSchema } from '../schemas.ts'
import type { Home } from '../store/home.ts'
import type { Viva } from '../viva.ts'
import { progressStream } from './event-stream.ts'
import { failure, newRouter, ok, textResponse } from './routing.ts'

export const readDocumentRoute = createRoute({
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

export async function documentStream(c: Context, name: string, home: Home): Promise<Response> {
  const bytes = new Uint8Array(await c.req.arrayBuffer())
  return progressStream(c, home, 'document', (onProgress, signal) => readDocument(bytes, name, { signal, onProgress }))
}

export function documentRoutes({ home }: Viva): OpenAPIHono {
  const router = newRouter()
  router.openapi(sample, (c) => c.json(readSample(c.req.valid('param').language), 200))
  router.openapi(readDocumentRoute, (c) => documentStream(c, c.req.valid('query').name, home))
  return router
}
