import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { echoFigures, echoFiguresSchema } from '../calibration/echo-figures.ts'
import { savedReviewSchema } from '../calibration/review.ts'
import { packetSummarySchema, revelationSchema, storedAgreementSchema } from '../calibration/views.ts'
import type { Viva } from '../viva.ts'
import { packetParams, receiptSchema } from './rater-routes.ts'
import { jsonBody, newRouter, ok } from './routing.ts'

const routes = {
  export: createRoute({
    method: 'post',
    path: '/export/{interview}',
    summary: "Make an interview's packet for blind rating, or get the one that it has",
    request: { params: z.object({ interview: z.string() }) },
    responses: ok('The packet', packetSummarySchema.extend({ form_url: z.string() })),
  }),
  packets: createRoute({
    method: 'get',
    path: '/packets',
    summary: 'List the packets',
    responses: ok('Newest first', z.array(packetSummarySchema)),
  }),
  import: createRoute({
    method: 'post',
    path: '/import',
    summary: 'Import the ratings that an offline form saved',
    request: { body: jsonBody(savedReviewSchema) },
    responses: ok('Recorded', receiptSchema),
  }),
  reveal: createRoute({
    method: 'post',
    path: '/{packet}/reveal',
    summary: "Show the machine's scores, and close the packet",
    request: { params: packetParams },
    responses: ok("The machine's scores and the raters'", revelationSchema),
  }),
  stats: createRoute({
    method: 'get',
    path: '/stats',
    summary: "One scorer's agreement with the raters, over its revealed packets",
    request: { query: z.object({ scorer: z.string().optional().describe('A `key`. Default: the latest.') }) },
    responses: ok('The figures', storedAgreementSchema.extend(echoFiguresSchema.shape)),
  }),
}

export function calibrationRoutes({ calibration }: Viva): OpenAPIHono {
  const router = newRouter()
  router.openapi(routes.export, async (c) => {
    const packet = await calibration.exportPacket(c.req.valid('param').interview)
    return c.json({ ...packet, form_url: new URL(`../form/${packet.packet_id}`, c.req.url).pathname }, 200)
  })
  router.openapi(routes.packets, async (c) => c.json(await calibration.packets(), 200))
  router.openapi(routes.import, async (c) => {
    const saved = c.req.valid('json')
    return c.json({ ok: true as const, reviews_so_far: await calibration.review(saved.packet_id, saved) }, 200)
  })
  router.openapi(routes.reveal, async (c) => c.json(await calibration.reveal(c.req.valid('param').packet), 200))
  router.openapi(routes.stats, async (c) => {
    const stats = await calibration.stats(c.req.valid('query').scorer)
    return c.json({ ...stats, ...echoFigures(stats) }, 200)
  })
  return router
}
