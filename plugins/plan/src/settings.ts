import * as z from 'zod/mini'

const path = z.string().check(z.trim(), z.minLength(1))

export const configSchema = z.strictObject({
  scopePath: z._default(path, '.'),
  requireApproval: z._default(z.boolean(), false),
  snapshotPath: z.optional(path),
  exclude: z._default(z.array(path), []),
  maxSnapshotMegabytes: z._default(z.number().check(z.positive()), 4096),
  // DSH's shell allows no more.
  timeoutSeconds: z._default(z.int().check(z.minimum(1), z.maximum(600)), 600),
})

export type Config = z.output<typeof configSchema>

const PLAN_FORMAT =
  'Skips generation. {objective, acceptance: [check], steps: [{goal, action: shell command, verify: check, ' +
  'critical: roll back on failure, requireApproval}]}; check: {kind: command|script|http|manual, ' +
  'command: shell command or URL, expect: words in the output, or "ok"}'

export const toolParameters = z.object({
  objective: z.string().check(z.describe('What must be true afterwards, with every fact needed')),
  planJson: z.optional(z.string()).check(z.describe(PLAN_FORMAT)),
  recover: z.optional(z.enum(['resume', 'rollback', 'keep'])).check(z.describe('Acts on the last run instead')),
  snapshot: z.optional(z.string()).check(z.describe('With rollback: another snapshot, such as a savedState')),
})
