import * as z from 'zod/mini'
import { checkSchema, type Check } from '../../../roundtable/src/core/check.ts'
import { jsonIn } from '../../../roundtable/src/core/json-reply.ts'
import { parse, text } from '../../../roundtable/src/core/parse.ts'
import { causeOf } from './errors.ts'

export const MAX_STEPS = 50
const MAX_PLAN_CHARS = 500_000

const stepSchema = z.object({
  goal: text,
  action: text,
  verify: z.nullish(checkSchema),
  critical: z.nullish(z.boolean()),
  requireApproval: z.nullish(z.boolean()),
})

/** The count comes first, so that a huge list gives one fault and not one for each item. */
const listOf = <Item extends z.ZodMiniType>(item: Item, least: number) =>
  z.pipe(z.array(z.any()).check(z.minLength(least), z.maxLength(MAX_STEPS)), z.array(item))

const planSchema = z.object({
  objective: text,
  acceptance: z.pipe(
    z.nullish(listOf(checkSchema, 0)),
    z.transform((checks) => checks ?? []),
  ),
  steps: listOf(stepSchema, 1),
})

export type Step = z.output<typeof stepSchema>
export type Plan = z.output<typeof planSchema>

function decode(json: string): unknown {
  if (json.length > MAX_PLAN_CHARS) throw new Error(`The plan is longer than ${MAX_PLAN_CHARS} characters.`)
  try {
    return jsonIn(json)
  } catch (cause) {
    throw new Error(`The plan is not valid JSON. ${causeOf(cause)}`, { cause })
  }
}

/** Takes a plan as an object or as JSON text, and throws with each field that is wrong. */
export function readPlan(plan: unknown): Plan {
  return parse(planSchema, typeof plan === 'string' ? decode(plan) : plan, 'The plan is not valid.')
}

export function isMachineCheck(check: Check | null | undefined): boolean {
  return Boolean(check?.command) && check?.kind !== 'manual'
}
