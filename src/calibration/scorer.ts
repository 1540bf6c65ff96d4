import { z } from 'zod'
import { examinerSchema, type ExaminerKind } from '../examiner/question.ts'
import type { Scored } from '../examiner/assess.ts'
import type { Interview } from '../interview/interview.ts'
import { scoringsOf } from '../report/total.ts'
import type { Rubric } from '../scoring/rubric.ts'
import { bilingualSchema } from '../schemas.ts'
import { digestOf } from '../text/digest.ts'

/** Everything that decides a score. A measurement made with one scorer says nothing about another. */
export const scorerSchema = z
  .object({
    key: z.string().describe('Equal only where all the other fields are.'),
    examiner: examinerSchema,
    models: z.array(z.string()),
    promptVersions: z.array(z.string()),
    rubric: z.object({ id: z.string(), version: z.string(), name: bilingualSchema }),
  })
  .meta({ id: 'Scorer' })
export type Scorer = z.infer<typeof scorerSchema>

export function scorerBehind(scorings: Scored[], examiner: ExaminerKind, { id, version, name }: Rubric): Scorer {
  const scorer = {
    examiner,
    models: [...new Set(scorings.flatMap(({ model }) => model ?? []))].toSorted(),
    promptVersions: [...new Set(scorings.map(({ promptVersion }) => promptVersion))].toSorted(),
    rubric: { id, version, name },
  }
  return { key: digestOf(JSON.stringify(scorer), 16), ...scorer }
}

export function scorerOf({ setup, state }: Interview): Scorer {
  return scorerBehind(state.questions.flatMap(scoringsOf), setup.examiner, setup.rubric)
}
