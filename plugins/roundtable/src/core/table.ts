import { z } from 'zod'
import { LIMITS, MODERATOR, PHASES } from './limits.ts'
import type { Language, Phase, Seat } from './types.ts'
import { wordings, type Wording } from './wording.ts'

const text = z.string().trim().min(1)
const name = text.max(40)

const seats = z
  .array(z.object({ id: name, persona: text }))
  .max(LIMITS.seats)
  .refine((list) => {
    const ids = [MODERATOR, ...list.map(({ id }) => id.toLowerCase())]
    return new Set(ids).size === ids.length
  }, `Each seat needs an id of its own, other than "${MODERATOR}"`)

const schema = z.object({
  topic: text,
  /** None means engineer, product and sceptic. */
  seats: seats.default([]),
  /** Built-in phases by name, or the caller's own, in the order given. */
  phases: z
    .array(z.union([z.enum(PHASES), z.object({ id: name, brief: text })]))
    .min(1)
    .max(LIMITS.phases)
    .default([...PHASES]),
  roundsPerPhase: z.int().min(0).max(LIMITS.roundsPerPhase).default(1),
  maxRevisions: z.int().min(0).max(LIMITS.revisions).default(1),
  moderatorPersona: text.optional(),
  /** The most characters in one turn's `system` and `prompt` together. */
  contextChars: z.int().min(1500).default(16_000),
  /** Of the instructions and the report's headings. By default, the topic's. */
  language: z.enum(['en', 'zh']).optional(),
})

export type TableOptions = z.input<typeof schema>

export interface Table {
  topic: string
  seats: Seat[]
  phases: Phase[]
  roundsPerPhase: number
  maxRevisions: number
  moderatorPersona: string
  contextChars: number
  wording: Wording
}

/** A Chinese topic may be mostly English identifiers, so a tenth is enough. */
function languageOf(topic: string): Language {
  const han = topic.match(/\p{Script=Han}/gu)?.length ?? 0
  return han * 10 > topic.length ? 'zh' : 'en'
}

/** Checks a caller's options and fills in the defaults. */
export function setTable(options: TableOptions): Table {
  const parsed = schema.safeParse(options)
  if (!parsed.success) throw new Error(`The roundtable cannot start.\n${z.prettifyError(parsed.error)}`)
  const { language, ...table } = parsed.data
  const wording = wordings[language ?? languageOf(table.topic)]
  const defaultSeats = Object.entries(wording.seats).map(([id, persona]) => ({ id, persona }))
  return {
    ...table,
    wording,
    seats: table.seats.length > 0 ? table.seats : defaultSeats,
    phases: table.phases.map((phase) =>
      typeof phase === 'string' ? { id: phase, brief: wording.phases[phase] } : phase,
    ),
    roundsPerPhase: Math.max(1, table.roundsPerPhase),
    moderatorPersona: table.moderatorPersona ?? wording.moderator,
  }
}
