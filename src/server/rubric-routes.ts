import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { rubricSummarySchema } from '../calibration/rubrics.ts'
import { decodeText } from '../documents/decode-text.ts'
import { parseRubric } from '../scoring/rubric-file.ts'
import type { Viva } from '../viva.ts'
import { done, newRouter, ok } from './routing.ts'

const routes = {
  list: createRoute({
    method: 'get',
    path: '/',
    summary: 'List the rubrics',
    responses: ok('The shipped ones, then your own', z.array(rubricSummarySchema)),
  }),
  save: createRoute({
    method: 'post',
    path: '/',
    summary: 'Add a rubric, or replace your own of the same id',
    request: {
      query: z.object({ name: z.string().max(300).default('rubric').describe("The file's name, for messages.") }),
      body: {
        required: true,
        description: 'The YAML or JSON file',
        content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } },
      },
    },
    responses: ok('It is valid, and saved', rubricSummarySchema),
  }),
  delete: createRoute({
    method: 'delete',
    path: '/{id}',
    summary: 'Remove a rubric of your own. Reports keep their copy.',
    request: { params: z.object({ id: z.string() }) },
    responses: done('Removed'),
  }),
}

export function rubricRoutes({ rubrics }: Viva): OpenAPIHono {
  const router = newRouter()
  router.openapi(routes.list, async (c) => c.json(await rubrics.list(), 200))
  router.openapi(routes.save, async (c) => {
    const text = decodeText(new Uint8Array(await c.req.arrayBuffer()))
    return c.json(await rubrics.save(await parseRubric(text, c.req.valid('query').name)), 200)
  })
  router.openapi(routes.delete, async (c) => {
    await rubrics.delete(c.req.valid('param').id)
    return c.body(null, 204)
  })
  return router
}
