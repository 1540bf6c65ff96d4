// Open without a login. The packet's id is the secret, and opens that packet alone.
import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { formAsset, offlineFileName, ratingForm, refusalPage } from '../calibration/form.ts'
import { reviewSchema } from '../calibration/review.ts'
import { Problem } from '../problem.ts'
import { languageSchema } from '../schemas.ts'
import type { Viva } from '../viva.ts'
import { linkLimits, rateLimit, sizeLimit } from './link-limits.ts'
import { failure, jsonBody, newRouter, ok, textResponse } from './routing.ts'

export const packetParams = z.object({ packet: z.string() })
export const receiptSchema = z.object({ ok: z.literal(true), reviews_so_far: z.int() })

const routes = {
  form: createRoute({
    method: 'get',
    path: '/form/{packet}',
    summary: "A packet's rating form",
    security: [],
    request: {
      params: packetParams,
      query: z.object({
        lang: languageSchema.optional().describe("Default: the interview's."),
        offline: z.string().optional().describe('If present, one file to download, which saves its ratings.'),
      }),
    },
    responses: { 200: textResponse('The form', 'text/html'), ...failure },
  }),
  review: createRoute({
    method: 'post',
    path: '/{packet}/review',
    summary: 'Rate a packet',
    security: [],
    middleware: sizeLimit(linkLimits.bodyBytes),
    request: { params: packetParams, body: jsonBody(reviewSchema) },
    responses: ok('Recorded', receiptSchema),
  }),
}

export function raterRoutes({ calibration }: Viva): OpenAPIHono {
  const router = newRouter()
  router.use('/form/:packet', rateLimit('packet', linkLimits.reads))
  router.use('/:packet/review', rateLimit('packet', linkLimits.writes))
  router.get('/form.js', (c) => c.body(formAsset('form.js'), 200, { 'content-type': 'text/javascript' }))
  router.get('/form.css', (c) => c.body(formAsset('form.css'), 200, { 'content-type': 'text/css' }))
  router.openapi(routes.form, async (c) => {
    const { packet } = c.req.valid('param')
    const { lang: language, offline } = c.req.valid('query')
    const isOffline = offline !== undefined
    try {
      const form = await ratingForm(packet, await calibration.blindContent(packet), { isOffline, language })
      if (isOffline) c.header('content-disposition', `attachment; filename="${offlineFileName(packet)}"`)
      return c.html(form)
    } catch (error) {
      if (!(error instanceof Problem)) throw error
      return c.html(await refusalPage(error), error.kind === 'missing' ? 404 : 409)
    }
  })
  router.openapi(routes.review, async (c) => {
    const reviews = await calibration.review(c.req.valid('param').packet, c.req.valid('json'))
    return c.json({ ok: true as const, reviews_so_far: reviews }, 200)
  })
  return router
}
