import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { newInterviewSchema } from '../interview/options.ts'
import type { Viva } from '../viva.ts'
import { progressStream } from './event-stream.ts'
import { failure, jsonBody, newRouter, textResponse } from './routing.ts'

const { examiner, rubric } = newInterviewSchema.shape

const examine = createRoute({
  method: 'post',
  path: '/',
  summary: 'Check whether the examiner is fit to judge',
  request: { body: jsonBody(z.object({ examiner, rubric, thorough: z.boolean().optional() })) },
  responses: {
    200: textResponse(
      '`progress` ({scored}), then `checkup` (as `viva doctor --json` prints it) or `problem`',
      'text/event-stream',
    ),
    ...failure,
  },
})

export function doctorRoutes({ doctor, examiners, rubrics, home }: Viva): OpenAPIHono {
  const router = newRouter()
  router.openapi(examine, async (c) => {
    const asked = c.req.valid('json')
    // Chosen before the stream opens, so that a missing consent is refused with a status that the page acts on.
    const options = { ...asked, examiner: examiners.choose(asked.examiner), rubric: await rubrics.get(asked.rubric) }
    return progressStream(c, home, 'checkup', (onProgress, signal) =>
      doctor.examine({ ...options, signal, onScored: (scored) => onProgress({ scored }) }),
    )
  })
  return router
}
