import * as z from 'zod/mini'
import { LIMITS, MODERATOR, PHASES } from './limits.ts'
import { text } from './parse.ts'

const name = text.check(z.maxLength(40))
const upTo = (limit: number) => z.int().check(z.minimum(0), z.maximum(limit))

export const seatSchema = z.object({ id: name, persona: text })

function areDistinct(seats: { id: string }[]): boolean {
  const ids = [MODERATOR, ...seats.map(({ id }) => id.toLowerCase())]
  return new Set(ids).size === ids.length
}

export function seatList<Seat extends z.ZodMiniType<{ id: string }>>(seat: Seat) {
  const distinct = z.refine<{ id: string }[]>(
    areDistinct,
    `Each seat needs an id of its own, other than "${MODERATOR}"`,
  )
  return z.array(seat).check(z.maxLength(LIMITS.seats), distinct)
}

export const optionsSchema = z.object({
  topic: text,
  /** None means engineer, product and sceptic. */
  seats: z.optional(seatList(seatSchema)),
  /** Built-in phases by name, or the caller's own, in the order given. By default, the five built-in ones. */
  phases: z.optional(
    z
      .array(z.union([z.enum(PHASES), z.object({ id: name, brief: text })]))
      .check(z.minLength(1), z.maxLength(LIMITS.phases)),
  ),
  /** 1 by default, and when 0. */
  roundsPerPhase: z.optional(upTo(LIMITS.roundsPerPhase)),
  /** How often `revise` may send the table back; 1 by default. */
  maxRevisions: z.optional(upTo(LIMITS.revisions)),
  moderatorPersona: z.optional(text),
  /** The most characters in one turn's `system` and `prompt` together; 16,000 by default. */
  contextChars: z.optional(z.int().check(z.minimum(1500))),
  /** Of the instructions and the report's headings. By default, the topic's. */
  language: z.optional(z.enum(['en', 'zh'])),
})

export type TableOptions = z.input<typeof optionsSchema>
