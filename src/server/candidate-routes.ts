// Open without a login. The token is the secret, and opens one candidate's own interview alone.
import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { actionSchema } from '../interview/options.ts'
import { interviewViewSchema } from '../interview/view.ts'
import { invitationSchema } from '../screening/candidate-view.ts'
import { alreadyStarted } from '../screening/problems.ts'
import type { Viva } from '../viva.ts'
import { documentStream, readDocumentRoute } from './document-routes.ts'
import { eventStream } from './event-stream.ts'
import { followInterview, interviewEvents } from './interview-routes.ts'
import { linkLimits, rateLimit, sizeLimit, streamLimit } from './link-limits.ts'
import { done, jsonBody, newRouter, ok } from './routing.ts'

const params = z.object({ token: z.string() })

function routesWithLimits() {
  const writes = rateLimit('token', linkLimits.writes)
  const reading = {
    method: 'get' as const,
    security: [],
    middleware: rateLimit('token', linkLimits.reads),
    request: { params },
  }
  return {
    invitation: createRoute({
      ...reading,
      path: '/{token}',
      summary: 'Get an invitation: who will read the answers, and for how long they are kept',
      responses: ok('The invitation', invitationSchema),
    }),
    withdraw: createRoute({
      method: 'delete',
      path: '/{token}',
      summary: "Erase the candidate's own data, and the link",
      security: [],
      middleware: writes,
      request: { params },
      responses: done('Erased'),
    }),
    read: createRoute({
      ...readDocumentRoute,
      path: '/{token}/documents',
      summary: 'Read a résumé before the interview starts. The file is not stored',
      security: [],
      middleware: [rateLimit('token', linkLimits.uploads), sizeLimit(linkLimits.uploadBytes)],
      request: { ...readDocumentRoute.request, params },
    }),
    start: createRoute({
      method: 'post',
      path: '/{token}/interview',
      summary: "Start the candidate's interview. A second start changes nothing",
      security: [],
      middleware: [writes, sizeLimit(linkLimits.resumeBytes)],
      request: { params, body: jsonBody(z.object({ resume: z.string().default('') })) },
      responses: ok('Started', invitationSchema),
    }),
    view: createRoute({
      ...reading,
      path: '/{token}/interview',
      summary: "Get the candidate's interview",
      responses: ok('The interview so far', interviewViewSchema),
    }),
    act: createRoute({
      method: 'post',
      path: '/{token}/interview/actions',
      summary: 'Answer, skip, rephrase, pause, resume, end or retry, as the candidate',
      security: [],
      middleware: [writes, sizeLimit(linkLimits.bodyBytes)],
      request: { params, body: jsonBody(actionSchema) },
      responses: ok("Stored. The interviewer's reply follows on the event stream.", interviewViewSchema),
    }),
    events: createRoute({
      ...reading,
      path: '/{token}/interview/events',
      summary: "Follow the candidate's interview",
      responses: interviewEvents,
    }),
  }
}

export function candidateRoutes({ screening: { invitations }, home }: Viva): OpenAPIHono {
  const router = newRouter()
  const routes = routesWithLimits()
  const takeStream = streamLimit()
  // A made-up link is turned away before its body is read or anything is counted for it.
  router.use('/:token/*', async (c, next) => {
    await invitations.check(c.req.param('token'))
    await next()
  })
  router.openapi(routes.invitation, async (c) => c.json(await invitations.get(c.req.valid('param').token), 200))
  router.openapi(routes.withdraw, async (c) => {
    await invitations.withdraw(c.req.valid('param').token)
    return c.body(null, 204)
  })
  router.openapi(routes.read, async (c) => {
    if ((await invitations.get(c.req.valid('param').token)).started) throw alreadyStarted()
    return documentStream(c, c.req.valid('query').name, home)
  })
  router.openapi(routes.start, async (c) =>
    c.json(await invitations.start(c.req.valid('param').token, c.req.valid('json').resume), 200),
  )
  router.openapi(routes.view, async (c) => c.json(await invitations.view(c.req.valid('param').token), 200))
  router.openapi(routes.act, async (c) =>
    c.json(await invitations.act(c.req.valid('param').token, c.req.valid('json')), 200),
  )
  router.openapi(routes.events, async (c) => {
    const { token } = c.req.valid('param')
    await invitations.view(token)
    const leave = takeStream(c, token)
    const follow = followInterview((closed, listener) => invitations.watch(token, closed, listener))
    return eventStream(c, (send, closed) => follow(send, closed).finally(leave))
  })
  return router
}
