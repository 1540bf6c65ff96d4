import { z } from 'zod'
import { roles } from './model.ts'

export const callRecordSchema = z
  .object({
    at: z.string(),
    role: z
      .enum([...roles, 'coach'])
      .describe("The coach rewrites answers and speaks for the panel, on the scorer's model."),
    isWarmUp: z.boolean().describe("Sent only to fill the server's prefix cache."),
    model: z.string(),
    endpoint: z.string(),
    promptVersion: z.string(),
    system: z.string(),
    user: z.string(),
    reply: z.string(),
    inputTokens: z.int().nullable(),
    outputTokens: z.int().nullable(),
    milliseconds: z.int(),
    outcome: z.string().describe('`ok`, `stopped` if it gave way or was cancelled, or the code of the problem.'),
  })
  .meta({ id: 'ModelCall' })

export type CallRecord = z.infer<typeof callRecordSchema>
