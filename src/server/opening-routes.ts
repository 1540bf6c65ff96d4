import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { reviewSchema } from '../calibration/review.ts'
import { languageSchema } from '../schemas.ts'
import { comparisonCsv } from '../screening/csv.ts'
import { draftRequestSchema, invitationsSchema, linkDaysSchema, newOpeningSchema } from '../screening/opening.ts'
import {
  candidateDetailSchema,
  comparisonSchema,
  linkSchema,
  newDecisionSchema,
  openingSummarySchema,
  openingViewSchema,
} from '../screening/views.ts'
import type { Viva } from '../viva.ts'
import { progressStream } from './event-stream.ts'
import { done, failure, jsonBody, jsonResponse, newRouter, ok, textResponse } from './routing.ts'

const opening = { params: z.object({ opening: z.string() }) }
const candidate = { params: opening.params.extend({ candidate: z.string() }) }

const openingRoutesByName = {
  draft: createRoute({
    method: 'post',
    path: '/drafts',
    summary: 'Have core questions and key points written for a job. Nothing is stored',
    request: { body: jsonBody(draftRequestSchema) },
    responses: {
      200: textResponse(
        '`progress` ({done}), then `questions` (a list of CoreQuestion) or `problem`',
        'text/event-stream',
      ),
      ...failure,
    },
  }),
  create: createRoute({
    method: 'post',
    path: '/',
    summary: 'Create an opening, which freezes its job, questions, key points, examiner, rubric and model',
    request: { body: jsonBody(newOpeningSchema) },
    responses: { 201: jsonResponse('Created', openingViewSchema), ...failure },
  }),
  list: createRoute({
    method: 'get',
    path: '/',
    summary: 'List openings',
    responses: ok('Newest first', z.array(openingSummarySchema)),
  }),
  compare: createRoute({
    method: 'get',
    path: '/{opening}',
    summary: 'Get an opening and compare its candidates',
    request: opening,
    responses: ok('The comparison', comparisonSchema),
  }),
  delete: createRoute({
    method: 'delete',
    path: '/{opening}',
    summary: 'Erase an opening and all its candidates',
    request: opening,
    responses: done('Erased'),
  }),
  csv: createRoute({
    method: 'get',
    path: '/{opening}/candidates.csv',
    summary: 'Get the comparison for a spreadsheet',
    request: { ...opening, query: z.object({ lang: languageSchema.optional().describe('Of the notes.') }) },
    responses: { 200: textResponse('A row for each candidate', 'text/csv'), ...failure },
  }),
  invite: createRoute({
    method: 'post',
    path: '/{opening}/candidates',
    summary: 'Invite candidates. Viva sends nothing: pass each their link',
    request: { ...opening, body: jsonBody(invitationsSchema) },
    responses: { 201: jsonResponse('Their links', z.array(linkSchema)), ...failure },
  }),
  reveal: createRoute({
    method: 'post',
    path: '/{opening}/reveal',
    summary: "Show the machine's results without rating first. This cannot be undone",
    request: {
      ...opening,
      body: jsonBody(z.object({ candidates: z.array(z.string()).optional().describe('Default: all who have one.') })),
    },
    responses: done('Revealed'),
  }),
  retry: createRoute({
    method: 'post',
    path: '/{opening}/retry',
    summary: 'Score the unscored answers again',
    request: opening,
    responses: done('Started'),
  }),
}

const candidateRoutesByName = {
  detail: createRoute({
    method: 'get',
    path: '/{opening}/candidates/{candidate}',
    summary: "Get a candidate's answers, and their report once it is revealed",
    request: candidate,
    responses: ok('The candidate', candidateDetailSchema),
  }),
  erase: createRoute({
    method: 'delete',
    path: '/{opening}/candidates/{candidate}',
    summary: 'Erase a candidate',
    request: candidate,
    responses: done('Erased'),
  }),
  renew: createRoute({
    method: 'post',
    path: '/{opening}/candidates/{candidate}/link',
    summary: "Replace a candidate's link",
    request: { ...candidate, body: jsonBody(linkDaysSchema) },
    responses: ok('The new link', linkSchema),
  }),
  packet: createRoute({
    method: 'post',
    path: '/{opening}/candidates/{candidate}/packet',
    summary: "Make a candidate's blind packet, for colleagues to rate",
    request: candidate,
    responses: ok('The packet', z.object({ packet_id: z.string() })),
  }),
  rate: createRoute({
    method: 'post',
    path: '/{opening}/candidates/{candidate}/rating',
    summary: "Rate a candidate, and then reveal the machine's result",
    request: { ...candidate, body: jsonBody(reviewSchema) },
    responses: ok('The candidate, revealed', candidateDetailSchema),
  }),
  decide: createRoute({
    method: 'post',
    path: '/{opening}/candidates/{candidate}/decisions',
    summary: "Override a candidate's band, or record that it was checked",
    request: { ...candidate, body: jsonBody(newDecisionSchema) },
    responses: ok('The candidate', candidateDetailSchema),
  }),
}

const idsIn = (params: z.infer<typeof candidate.params>) => [params.opening, params.candidate] as const

export function openingRoutes({ screening: { openings, comparisons, reviews }, examiners, home }: Viva): OpenAPIHono {
  const router = newRouter()
  const routes = { ...openingRoutesByName, ...candidateRoutesByName }
  router.openapi(routes.draft, (c) => {
    const request = c.req.valid('json')
    // Outside the stream, so that a missing consent is a refusal that the page can act on.
    examiners.choose(request.examiner)
    return progressStream(c, home, 'questions', (onProgress, signal) =>
      openings.draft(request, signal, (count) => onProgress({ done: count })),
    )
  })
  router.openapi(routes.create, async (c) => c.json(await openings.create(c.req.valid('json')), 201))
  router.openapi(routes.list, async (c) => c.json(await openings.list(), 200))
  router.openapi(routes.compare, async (c) => c.json(await comparisons.get(c.req.valid('param').opening), 200))
  router.openapi(routes.delete, async (c) => {
    await openings.delete(c.req.valid('param').opening)
    return c.body(null, 204)
  })
  router.openapi(routes.csv, async (c) => {
    const comparison = await comparisons.get(c.req.valid('param').opening)
    const { id, language } = comparison.opening
    return c.body(comparisonCsv(comparison, c.req.valid('query').lang ?? language), 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="viva-candidates-${id}.csv"`,
    })
  })
  router.openapi(routes.invite, async (c) =>
    c.json(await openings.invite(c.req.valid('param').opening, c.req.valid('json')), 201),
  )
  router.openapi(routes.reveal, async (c) => {
    await reviews.reveal(c.req.valid('param').opening, c.req.valid('json').candidates)
    return c.body(null, 204)
  })
  router.openapi(routes.retry, async (c) => {
    await reviews.retry(c.req.valid('param').opening)
    return c.body(null, 204)
  })
  router.openapi(routes.detail, async (c) => c.json(await reviews.detail(...idsIn(c.req.valid('param'))), 200))
  router.openapi(routes.erase, async (c) => {
    await openings.eraseCandidate(...idsIn(c.req.valid('param')))
    return c.body(null, 204)
  })
  router.openapi(routes.renew, async (c) =>
    c.json(await openings.renewLink(...idsIn(c.req.valid('param')), c.req.valid('json').days), 200),
  )
  router.openapi(routes.packet, async (c) =>
    c.json({ packet_id: await reviews.packet(...idsIn(c.req.valid('param'))) }, 200),
  )
  router.openapi(routes.rate, async (c) =>
    c.json(await reviews.rate(...idsIn(c.req.valid('param')), c.req.valid('json')), 200),
  )
  router.openapi(routes.decide, async (c) =>
    c.json(await reviews.decide(...idsIn(c.req.valid('param')), c.req.valid('json')), 200),
  )
  return router
}
