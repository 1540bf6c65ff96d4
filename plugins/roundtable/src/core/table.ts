import { languageOf } from './language.ts'
import { PHASES } from './limits.ts'
import { optionsSchema, type TableOptions } from './options.ts'
import { parse } from './parse.ts'
import type { Phase, Seat } from './types.ts'
import { wordings, type Wording } from './wording.ts'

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

/** Checks a caller's options and fills in the defaults. */
export function setTable(options: TableOptions): Table {
  const given = parse(optionsSchema, options, 'The roundtable cannot start.')
  const { topic, seats = [], phases = PHASES, maxRevisions = 1, contextChars = 16_000 } = given
  const wording = wordings[given.language ?? languageOf(topic)]
  return {
    topic,
    seats: seats.length > 0 ? seats : Object.entries(wording.seats).map(([id, persona]) => ({ id, persona })),
    phases: phases.map((phase) => (typeof phase === 'string' ? { id: phase, brief: wording.phases[phase] } : phase)),
    roundsPerPhase: given.roundsPerPhase || 1,
    maxRevisions,
    moderatorPersona: given.moderatorPersona ?? wording.moderator,
    contextChars,
    wording,
  }
}
