import * as z from 'zod/mini'
import { readOnlyTools } from '../../host/src/seats.ts'
import { optionsSchema, seatList, seatSchema } from './core/options.ts'
import { text } from './core/parse.ts'

/** The tool's seats have no `provider`: where a conversation's text goes is the user's choice, never the model's. */
const toolSeat = z.extend(seatSchema, {
  model: z.optional(text).check(z.describe('Another model of the same provider')),
  tools: z.optional(z.array(z.enum(readOnlyTools))),
})
const seat = z.extend(toolSeat, { provider: z.optional(text) })

const { topic, roundsPerPhase } = optionsSchema.shape

export const toolParameters = z.object({
  topic: topic.check(z.describe('The decision, with every fact needed: seats do not see this conversation')),
  seats: z.optional(seatList(toolSeat)).check(z.describe('Leave out for the usual seats')),
  roundsPerPhase,
})

export const serviceOptions = z.extend(optionsSchema, { seats: z.optional(seatList(seat)) })

export const configSchema = z.strictObject({
  ...z.omit(serviceOptions, { topic: true }).shape,
  turnTimeoutSeconds: z._default(z.int().check(z.minimum(1), z.maximum(3600)), 600),
})

export type Seat = z.output<typeof seat>
