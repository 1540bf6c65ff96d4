import { z } from 'zod'
import { jsonIn } from '../../model/reply.ts'
import type { Check } from '../../scoring/checks.ts'
import type { Judgement } from '../../scoring/citations.ts'
import { verdicts } from '../../scoring/finding.ts'
import { oneLine } from '../../text/plain.ts'
import { clipToTokens } from '../../text/tokens.ts'
import { labelOf, LONGEST_REASON } from './scorer-prompt.ts'

const LONGEST_RANGE = 20

/** `[1, 2]`, `"1, 2"`, `"[3]"` and `"2-4"` all cite. A retyped quote does not, whatever digits it holds. */
function numbersIn(cite: unknown): number[] {
  const text = [cite]
    .flat()
    .filter((part) => typeof part === 'string' || typeof part === 'number')
    .join(',')
  if (/[^\d\s,，、[\]S#–-]/i.test(text)) return []
  return Array.from(text.matchAll(/(\d+)(?:\s?[-–]\s?(\d+))?/g)).flatMap(([, first, last = first]) => {
    const length = Math.max(1, Math.min(Number(last) - Number(first) + 1, LONGEST_RANGE))
    return Array.from({ length }, (_, offset) => Number(first) + offset)
  })
}

/** A reason that ran into its limit loses the sentence that was cut, or if it has no other, says that it was cut. */
function finished(reason: string): string {
  if (reason.length < LONGEST_REASON || /[.!?。！？]$/.test(reason)) return reason
  return /^.+(?:[.!?](?= )|[。！？])/s.exec(reason)?.[0] ?? `${reason}…`
}

const judgementSchema = z
  .object({
    verdict: z
      .string()
      .trim()
      .toLowerCase()
      .transform((verdict) => verdict.replace(/^partial.*|^partly.*/, 'partly'))
      .pipe(z.enum(verdicts)),
    cite: z.unknown().optional(),
    reason: z.string().catch(''),
  })
  .transform(({ verdict, cite, reason }): Judgement => {
    const said = oneLine(finished(reason)).replace(/^<.*>$/, '')
    return { verdict, cites: numbersIn(cite), reason: clipToTokens(said, 150) || undefined }
  })

const record = z.record(z.string(), z.unknown())
const rows = z
  .array(z.looseObject({ id: z.string().optional(), check: z.string().optional() }))
  .transform((list) => Object.fromEntries(list.map((row) => [row.check ?? row.id ?? '', row])))
const byKey = z.union([rows, record]).catch({})

/** The judgements that a reply holds, by check id. One that is malformed is missing, and spoils no other. */
export function readJudgements(reply: string, checks: readonly Check[]): Map<string, Judgement> {
  const top = byKey.parse(jsonIn(reply))
  // Without a schema, a model may wrap the findings in a key such as "checks".
  const entries = [...Object.values(top).flatMap((value) => Object.entries(byKey.parse(value))), ...Object.entries(top)]
  const found = new Map(entries.map(([key, value]) => [key.toLowerCase().replace(/[\s*]/g, ''), value]))
  return new Map(
    checks.flatMap((check) => {
      const judgement = judgementSchema.safeParse(found.get(labelOf(check).toLowerCase())).data
      return judgement ? [[check.id, judgement] as const] : []
    }),
  )
}
