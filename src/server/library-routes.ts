import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { z } from 'zod'
import { itemSchema } from '../library/item.ts'
import { libraryLimits } from '../library/limits.ts'
import { sourceSchema, type ImportOptions, type ImportResult } from '../library/view.ts'
import type { Viva } from '../viva.ts'
import { progressStream } from './event-stream.ts'
import { done, failure, jsonBody, newRouter, ok, textResponse } from './routing.ts'

const PROGRESS_MILLISECONDS = 100

const importing = {
  200: textResponse(
    '`progress` ({file, done, total}), then `result` ({source, added, updated, unchanged, removed, ignored, failed, warnings}) or `problem`. Closing the stream stops the import',
    'text/event-stream',
  ),
  ...failure,
}

const list = createRoute({
  method: 'get',
  path: '/',
  summary: "List the library's sources, latest first",
  responses: ok('The sources', z.array(sourceSchema)),
})

const add = createRoute({
  method: 'post',
  path: '/',
  summary: "Add or update a file or folder on the server's machine",
  request: { body: jsonBody(z.object({ path: z.string().trim().min(1).max(4096) })) },
  responses: importing,
})

const upload = createRoute({
  method: 'post',
  path: '/files',
  summary: 'Add a file, in place of an earlier upload of the same name',
  request: {
    query: z.object({ name: z.string().min(1).max(255) }),
    body: { content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } } },
  },
  responses: importing,
})

const search = createRoute({
  method: 'get',
  path: '/search',
  summary: 'Search the library',
  request: {
    query: z.object({
      q: z.string(),
      limit: z.coerce.number().int().min(1).max(libraryLimits.results).optional(),
      budget: z.coerce.number().int().min(1).optional().describe('Tokens that the results may take together.'),
    }),
  },
  responses: ok('Best first', z.array(itemSchema)),
})

const remove = createRoute({
  method: 'delete',
  path: '/{id}',
  summary: 'Erase a source from the library',
  request: { params: z.object({ id: z.string() }) },
  responses: done('Erased'),
})

export function libraryRoutes({ library, home }: Viva): OpenAPIHono {
  const streamImport = (c: Context, start: (options: ImportOptions) => Promise<ImportResult>): Response =>
    progressStream(c, home, 'result', (send, signal) => {
      let sentAt = 0
      const onProgress: ImportOptions['onProgress'] = (progress) => {
        if (Date.now() - sentAt < PROGRESS_MILLISECONDS) return
        sentAt = Date.now()
        send(progress)
      }
      return start({ signal, onProgress })
    })

  const router = newRouter()
  router.openapi(list, async (c) => c.json(await library.list(), 200))
  router.openapi(add, (c) => streamImport(c, (options) => library.add(c.req.valid('json').path, options)))
  router.openapi(upload, async (c) => {
    const bytes = new Uint8Array(await c.req.arrayBuffer())
    return streamImport(c, (options) => library.upload(c.req.valid('query').name, bytes, options))
  })
  router.openapi(search, async (c) => {
    const { q, ...options } = c.req.valid('query')
    return c.json(await library.search(q, options), 200)
  })
  router.openapi(remove, async (c) => {
    await library.remove(c.req.valid('param').id)
    return c.body(null, 204)
  })
  return router
}
