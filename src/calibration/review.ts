import { z } from 'zod'
import { oneLine } from '../text/plain.ts'
import { badDimension } from './problems.ts'

export const LONGEST_NAME = 100
export const LONGEST_NOTE = 2000

export const reviewSchema = z
  .object({
    reviewer_id: z.string().trim().min(1).max(LONGEST_NAME).describe('The same for one person in every packet.'),
    reviewer_name: z.string().max(LONGEST_NAME).nullish(),
    judgments: z
      .array(
        z.object({
          dimension: z.string().max(100),
          score: z.int().min(1).max(5),
          note: z.string().max(LONGEST_NOTE).nullish(),
        }),
      )
      .min(1)
      .max(20)
      .describe('A dimension that the rater cannot judge is left out.'),
    replace: z.boolean().optional().describe('Needed to replace other ratings given under this name.'),
  })
  .meta({ id: 'Review' })
export type Review = z.infer<typeof reviewSchema>

/** What the offline form saves. */
export const savedReviewSchema = reviewSchema.extend({ packet_id: z.string() })

/** "Ann" and "ann " are one person. The prefix keeps a rater called "model" apart from the machine. */
export const raterOf = ({ reviewer_id }: Review): string =>
  `rater:${oneLine(reviewer_id.normalize('NFKC').toLowerCase())}`

/** The names that Echo Interview's scripts use for the default rubric's dimensions. */
const echoNames = new Map([
  ['job_match', 'jobMatch'],
  ['written_expression', 'expression'],
])

export function reviewOf(dimensionIds: string[], { reviewer_id, reviewer_name, judgments }: Review): Review {
  const unrated = new Set(dimensionIds)
  const checked = judgments.map((judgment) => {
    const given = judgment.dimension
    const dimension = dimensionIds.includes(given) ? given : (echoNames.get(given) ?? given)
    if (!unrated.delete(dimension)) throw badDimension(given, dimensionIds)
    return { ...judgment, dimension }
  })
  return { reviewer_id, reviewer_name, judgments: checked }
}
