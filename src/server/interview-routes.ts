import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { objectionSchema } from '../interview/dispute.ts'
import { actionSchema, newInterviewSchema } from '../interview/options.ts'
import {
  interviewSummarySchema,
  interviewViewSchema,
  requirementMatchSchema,
  type InterviewEvent,
} from '../interview/view.ts'
import { callRecordSchema } from '../model/call-record.ts'
import { reportMarkdown } from '../report/markdown.ts'
import { reportSchema } from '../report/report.ts'
import type { Viva } from '../viva.ts'
import { eventStream, type Send } from './event-stream.ts'
import { done, failure, jsonBody, jsonResponse, newRouter, ok, textResponse } from './routing.ts'

const request = { params: z.object({ id: z.string() }) }
const page = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(50),
  before: z.iso.datetime().optional().describe('The `createdAt` of the last one already seen.'),
})

export const interviewEvents = {
  200: textResponse(
    "`view` ({view}) at once and after every change; `text` ({position, text}) with all of the interviewer's next turn so far; `deleted`",
    'text/event-stream',
  ),
  ...failure,
}

const routes = {
  start: createRoute({
    method: 'post',
    path: '/',
    summary: 'Start an interview',
    request: { body: jsonBody(newInterviewSchema) },
    responses: {
      201: jsonResponse('Started. The first question follows on the event stream.', interviewViewSchema),
      ...failure,
    },
  }),
  list: createRoute({
    method: 'get',
    path: '/',
    summary: 'List interviews',
    request: { query: page },
    responses: ok('Newest first', z.array(interviewSummarySchema)),
  }),
  view: createRoute({
    method: 'get',
    path: '/{id}',
    summary: 'Get an interview',
    request,
    responses: ok('The interview so far', interviewViewSchema),
  }),
  delete: createRoute({
    method: 'delete',
    path: '/{id}',
    summary: 'Erase an interview, with its résumé, report and model calls',
    request,
    responses: done('Erased'),
  }),
  act: createRoute({
    method: 'post',
    path: '/{id}/actions',
    summary: 'Answer, skip, rephrase, pause, resume, end or retry',
    request: { ...request, body: jsonBody(actionSchema) },
    responses: ok("Stored. The interviewer's reply follows on the event stream.", interviewViewSchema),
  }),
  events: createRoute({
    method: 'get',
    path: '/{id}/events',
    summary: 'Follow an interview',
    request,
    responses: interviewEvents,
  }),
  match: createRoute({
    method: 'get',
    path: '/{id}/match',
    summary: "Compare the job's requirements with the résumé, by their wording",
    request,
    responses: ok('Empty when only a job title was given', z.array(requirementMatchSchema)),
  }),
  report: createRoute({
    method: 'get',
    path: '/{id}/report',
    summary: 'Get the report of an ended interview',
    request,
    responses: ok('What has been scored so far', reportSchema),
  }),
  dispute: createRoute({
    method: 'post',
    path: '/{id}/disputes',
    summary: 'Dispute a finding, and have the answer scored again',
    request: { ...request, body: jsonBody(objectionSchema) },
    responses: ok('The report, with both results', reportSchema),
  }),
  markdown: createRoute({
    method: 'get',
    path: '/{id}/report.md',
    summary: 'Get the report as Markdown',
    request,
    responses: { 200: textResponse('The report', 'text/markdown'), ...failure },
  }),
  calls: createRoute({
    method: 'get',
    path: '/{id}/calls',
    summary: 'See what each role was sent, and what it replied',
    request,
    responses: ok('Oldest first', z.array(callRecordSchema)),
  }),
}

/** Sends what `watch` hears, until the client leaves or the interview is deleted. */
export function followInterview(
  watch: (closed: AbortSignal, listener: (event: InterviewEvent) => void) => Promise<void>,
) {
  return async (send: Send, closed: AbortSignal): Promise<void> => {
    const over = Promise.withResolvers<void>()
    closed.addEventListener('abort', () => over.resolve())
    await watch(closed, (event) => {
      send(event.type, event)
      if (event.type === 'deleted') over.resolve()
    })
    await over.promise
  }
}

export function interviewRoutes({ interviews }: Viva): OpenAPIHono {
  const router = newRouter()
  router.openapi(routes.start, async (c) => c.json(await interviews.start(c.req.valid('json')), 201))
  router.openapi(routes.list, async (c) => c.json(await interviews.list(c.req.valid('query')), 200))
  router.openapi(routes.view, async (c) => c.json(await interviews.view(c.req.valid('param').id), 200))
  router.openapi(routes.act, async (c) =>
    c.json(await interviews.act(c.req.valid('param').id, c.req.valid('json')), 200),
  )
  router.openapi(routes.match, async (c) => c.json(await interviews.match(c.req.valid('param').id), 200))
  router.openapi(routes.report, async (c) => c.json(await interviews.report(c.req.valid('param').id), 200))
  router.openapi(routes.dispute, async (c) =>
    c.json(await interviews.dispute(c.req.valid('param').id, c.req.valid('json'), c.req.raw.signal), 200),
  )
  router.openapi(routes.calls, async (c) => c.json(await interviews.calls(c.req.valid('param').id), 200))
  router.openapi(routes.markdown, async (c) => {
    const report = await interviews.report(c.req.valid('param').id)
    return c.body(reportMarkdown(report), 200, { 'content-type': 'text/markdown; charset=utf-8' })
  })
  router.openapi(routes.delete, async (c) => {
    await interviews.delete(c.req.valid('param').id)
    return c.body(null, 204)
  })
  router.openapi(routes.events, async (c) => {
    const { id } = await interviews.view(c.req.valid('param').id)
    return eventStream(
      c,
      followInterview((closed, listener) => interviews.watch(id, closed, listener)),
    )
  })
  return router
}
