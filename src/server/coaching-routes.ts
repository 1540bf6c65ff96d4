import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { examinerChoiceSchema, interviewDateSchema, topicDrillSchema } from '../coaching/requests.ts'
import {
  betterAnswerSchema,
  debriefSchema,
  questionHistorySchema,
  readinessSchema,
  sheetSchema,
  todaySchema,
} from '../coaching/views.ts'
import { interviewViewSchema } from '../interview/view.ts'
import type { Viva } from '../viva.ts'
import { progressStream } from './event-stream.ts'
import { done, failure, jsonBody, jsonResponse, newRouter, ok, textResponse } from './routing.ts'

const query = z.object({
  timeZone: z
    .string()
    .max(100)
    .optional()
    .describe("An IANA name, which decides when today is. Default: the server's."),
})
const ofTarget = z.object({ targetId: z.string() })
const ofInterview = z.object({ interviewId: z.string() })
const number = z.coerce.number().int().min(1)
const ofQuestion = ofInterview.extend({ number })
const body = { ...jsonBody(examinerChoiceSchema), required: false }
const started = { 201: jsonResponse('An interview like any other', interviewViewSchema), ...failure }
const saved = done('Saved')
const QUESTION = '/interviews/{interviewId}/questions/{number}'

const routes = {
  today: createRoute({
    method: 'get',
    path: '/today',
    summary: 'See what to do today',
    request: { query },
    responses: ok('Target jobs, due drills and unfinished interviews', todaySchema),
  }),
  readiness: createRoute({
    method: 'get',
    path: '/targets/{targetId}',
    summary: "Get a target job's readiness map and progress",
    request: { params: ofTarget, query },
    responses: ok('The map and the trends', readinessSchema),
  }),
  sheet: createRoute({
    method: 'get',
    path: '/targets/{targetId}/sheet',
    summary: 'Get the last-evening sheet',
    request: { params: ofTarget, query },
    responses: ok('Stories, weak spots and likely questions', sheetSchema),
  }),
  date: createRoute({
    method: 'put',
    path: '/targets/{targetId}/date',
    summary: 'Set or clear the date of the real interview',
    request: { params: ofTarget, body: jsonBody(interviewDateSchema) },
    responses: saved,
  }),
  next: createRoute({
    method: 'post',
    path: '/targets/{targetId}/interviews',
    summary: "Start a target's next interview, by default with the examiner of its last",
    request: { params: ofTarget, body },
    responses: started,
  }),
  drill: createRoute({
    method: 'post',
    path: '/drills',
    summary: 'Start a five-minute drill on a topic',
    request: { body: jsonBody(topicDrillSchema) },
    responses: started,
  }),
  question: createRoute({
    method: 'get',
    path: QUESTION,
    summary: 'Get every attempt at a question, a comparison of two, and a better answer',
    request: {
      params: ofQuestion,
      query: query.extend({
        otherId: z.string().optional().describe('The interview of the attempt to compare with.'),
        otherNumber: number.default(1),
      }),
    },
    responses: ok('The attempts', questionHistorySchema),
  }),
  retry: createRoute({
    method: 'post',
    path: `${QUESTION}/retries`,
    summary: 'Answer a question again, by default with the same examiner',
    request: { params: ofQuestion, body },
    responses: started,
  }),
  retire: createRoute({
    method: 'put',
    path: `${QUESTION}/retired`,
    summary: 'Take a question out of the drills, or put it back',
    request: { params: ofQuestion, body: jsonBody(z.object({ isRetired: z.boolean() })) },
    responses: saved,
  }),
  rewrite: createRoute({
    method: 'post',
    path: `${QUESTION}/rewrite`,
    summary: "Have the model rewrite an answer from the candidate's own facts",
    request: { params: ofQuestion },
    responses: ok('With no figure that the candidate did not give', betterAnswerSchema),
  }),
  lastDebrief: createRoute({
    method: 'get',
    path: '/interviews/{interviewId}/debrief',
    summary: "Get the panel's debrief",
    request: { params: ofInterview },
    responses: ok('Null until one is held, and after a dispute', z.object({ debrief: debriefSchema.nullable() })),
  }),
  debrief: createRoute({
    method: 'post',
    path: '/interviews/{interviewId}/debrief',
    summary: "Have a panel discuss the findings, by default with the interview's examiner",
    request: { params: ofInterview, body },
    responses: {
      200: textResponse('`progress` ({speaker}), then `debrief` or `problem`', 'text/event-stream'),
      ...failure,
    },
  }),
}

export function coachingRoutes({ progress, coach, home }: Viva): OpenAPIHono {
  const router = newRouter()
  router.openapi(routes.today, async (c) => c.json(await progress.today(c.req.valid('query').timeZone), 200))
  router.openapi(routes.readiness, async (c) =>
    c.json(await progress.readiness(c.req.valid('param').targetId, c.req.valid('query').timeZone), 200),
  )
  router.openapi(routes.sheet, async (c) =>
    c.json(await progress.sheet(c.req.valid('param').targetId, c.req.valid('query').timeZone), 200),
  )
  router.openapi(routes.date, async (c) => {
    await coach.setDate(c.req.valid('param').targetId, c.req.valid('json').date)
    return c.body(null, 204)
  })
  router.openapi(routes.next, async (c) =>
    c.json(await coach.nextInterview(c.req.valid('param').targetId, c.req.valid('json').examiner), 201),
  )
  router.openapi(routes.drill, async (c) => c.json(await coach.drill(c.req.valid('json')), 201))
  router.openapi(routes.question, async (c) => {
    const { otherId, otherNumber, timeZone } = c.req.valid('query')
    const other = otherId === undefined ? undefined : { interviewId: otherId, number: otherNumber }
    return c.json(await progress.question(c.req.valid('param'), other, timeZone), 200)
  })
  router.openapi(routes.retry, async (c) =>
    c.json(await coach.retry(c.req.valid('param'), c.req.valid('json').examiner), 201),
  )
  router.openapi(routes.retire, async (c) => {
    await coach.setRetired(c.req.valid('param'), c.req.valid('json').isRetired)
    return c.body(null, 204)
  })
  router.openapi(routes.rewrite, async (c) => c.json(await coach.rewrite(c.req.valid('param'), c.req.raw.signal), 200))
  router.openapi(routes.lastDebrief, async (c) =>
    c.json({ debrief: await coach.lastDebrief(c.req.valid('param').interviewId) }, 200),
  )
  router.openapi(routes.debrief, async (c) => {
    // Before the stream opens, so that a missing consent is refused with a status that the page acts on.
    const hold = await coach.convene(c.req.valid('param').interviewId, c.req.valid('json').examiner)
    return progressStream(c, home, 'debrief', (onProgress, signal) =>
      hold(signal, (speaker) => onProgress({ speaker })),
    )
  })
  return router
}
