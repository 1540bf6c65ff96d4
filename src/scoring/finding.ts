import { z } from 'zod'

export const verdicts = ['met', 'partly', 'wrong', 'absent'] as const
export type Verdict = (typeof verdicts)[number]

export const quoteSchema = z
  .object({ turn: z.int(), start: z.int(), end: z.int(), text: z.string() })
  .meta({ id: 'Quote', description: '`text` equals `turns[turn].text.slice(start, end)`, in UTF-16 code units.' })

export const findingSchema = z.object({
  criterion: z.string().describe('A criterion of the rubric, `key-point-N`, or `claim`.'),
  verdict: z.enum([...verdicts, 'not_assessed']),
  reason: z.string().optional(),
  quotes: z.array(quoteSchema),
  afterPrompting: z.boolean().describe('The credit comes only from answers to follow-ups.'),
  share: z.number().optional().describe('How much of a key point was mentioned, where the examiner measures it.'),
})

export type Quote = z.infer<typeof quoteSchema>
export type Finding = z.infer<typeof findingSchema>

/** Whether the answer agrees with the résumé claim that the question quotes. It is shown, and never scored. */
export const CLAIM_CRITERION = 'claim'

const KEY_POINT_PREFIX = 'key-point-'
export const keyPointId = (index: number): string => `${KEY_POINT_PREFIX}${index + 1}`
export const isKeyPoint = (criterion: string): boolean => criterion.startsWith(KEY_POINT_PREFIX)
