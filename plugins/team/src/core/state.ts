// Everything that the teams remember. It is kept outside the session logs, which DSH alone must be able to read.
import * as z from 'zod/mini'
import { roles } from './roles.ts'

const member = z.object({
  id: z.string(),
  role: z.enum(roles),
  title: z.string(),
  /** Of the role in its title. */
  language: z.enum(['en', 'zh']),
  /** Always of a higher role, so reporting lines cannot form a ring. */
  superior: z.optional(z.string()),
  /** While `working`, it owes its superior a report. `asking` waits for an answer from above. */
  progress: z.enum(['idle', 'working', 'asking', 'finished', 'failed', 'stopped']),
})

const letter = z.object({
  id: z.string(),
  kind: z.enum(['task', 'handover', 'message', 'question', 'report']),
  from: z.string(),
  fromTitle: z.string(),
  to: z.string(),
  toTitle: z.string(),
  text: z.string(),
  at: z.number(),
  /** Waits for the recipient's turn to end. */
  afterTurn: z.optional(z.boolean()),
  /** The id of the message that it was last handed over in. It has arrived if the recipient's log has that id. */
  batch: z.optional(z.string()),
})

const chain = z.object({
  between: z.array(z.string()),
  length: z.number(),
  at: z.number(),
  /** The last sender, until it reads any mail: what it sends before then is no reaction, and so no new link. */
  burstBy: z.optional(z.string()),
})

const modelChoice = z.object({ provider: z.string(), model: z.string(), reasoningEffort: z.optional(z.string()) })

export const stateSchema = z.object({
  members: z.array(member),
  /** The conversations that agents started and nobody has archived. */
  created: z.array(z.string()),
  /** Accepted, oldest first, and not yet known to be in the recipient's log on disk. */
  mail: z.array(letter),
  /** The beginnings of the latest letters, for the panel. */
  recent: z.array(letter),
  sends: z.array(z.object({ from: z.string(), at: z.number() })),
  chains: z.array(chain),
  /** Choices that no request has used yet, which the host may forget in a restart. */
  unusedModels: z.array(z.object({ id: z.string(), choice: modelChoice, at: z.number() })),
})

export type State = z.output<typeof stateSchema>
export type Member = z.output<typeof member>
export type Letter = z.output<typeof letter>

export function emptyState(): State {
  return { members: [], created: [], mail: [], recent: [], sends: [], chains: [], unusedModels: [] }
}
