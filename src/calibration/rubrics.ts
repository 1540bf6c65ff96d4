import { z } from 'zod'
import { readContent } from '../content.ts'
import { Problem } from '../problem.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'
import { parseRubric, rubricOf } from '../scoring/rubric-file.ts'
import type { Rubric } from '../scoring/rubric.ts'
import { bilingualSchema } from '../schemas.ts'
import { eraseDeleted, type Database } from '../store/database.ts'

const shippedIds = [defaultRubric.id, 'technical', 'leadership']

export const rubricSummarySchema = z
  .object({
    id: z.string(),
    version: z.string(),
    name: bilingualSchema,
    isShipped: z.boolean(),
    dimensions: z.array(z.object({ id: z.string(), name: bilingualSchema, weight: z.number() })),
  })
  .meta({ id: 'RubricSummary' })
export type RubricSummary = z.infer<typeof rubricSummarySchema>

function summaryOf({ dimensions, ...rubric }: Rubric): RubricSummary {
  return {
    ...rubric,
    isShipped: shippedIds.includes(rubric.id),
    dimensions: dimensions.map(({ id, name, weight }) => ({ id, name, weight })),
  }
}

async function shipped(id: string): Promise<Rubric> {
  return id === defaultRubric.id ? defaultRubric : parseRubric(readContent(`rubrics/${id}.yaml`), id)
}

/** The shipped rubrics and the user's own. An interview keeps a copy of its rubric, so these may change freely. */
export class Rubrics {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  async list(): Promise<RubricSummary[]> {
    return [...(await Promise.all(shippedIds.map(shipped))), ...(await this.#own())].map(summaryOf)
  }

  /** By its id, or from a rubric's own fields. Never by a path: the choice may come from a request. */
  async get(choice: string | Record<string, unknown> = defaultRubric.id): Promise<Rubric> {
    if (typeof choice !== 'string') return rubricOf(choice, 'rubric')
    if (shippedIds.includes(choice)) return shipped(choice)
    const own = await this.#own()
    const rubric = own.find(({ id }) => id === choice)
    if (rubric) return rubric
    const ids = [...shippedIds, ...own.map(({ id }) => id)].join(', ')
    throw new Problem('no-such-rubric', {
      en: `There is no rubric named "${choice}". Choose one of ${ids}, or give a .yaml or .json file.`,
      zh: `没有名为“${choice}”的评分标准。请从 ${ids} 中选择，或提供 .yaml 或 .json 文件。`,
    })
  }

  /** Replaces the user's rubric of the same id. */
  async save(rubric: Rubric): Promise<RubricSummary> {
    const { id } = rubric
    if (shippedIds.includes(id)) {
      throw new Problem('rubric-id-taken', {
        en: `The id "${id}" belongs to a rubric that comes with Viva. Give yours another.`,
        zh: `id“${id}”属于 Viva 自带的评分标准，请换一个。`,
      })
    }
    const row = { id, rubric: JSON.stringify(rubric) }
    await this.#db
      .insertInto('rubrics')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute()
    return summaryOf(rubric)
  }

  async delete(id: string): Promise<void> {
    const missing = {
      en: `You have added no rubric with the id "${id}". Those that come with Viva cannot be removed.`,
      zh: `你没有添加过 id 为“${id}”的评分标准；Viva 自带的不能删除。`,
    }
    await this.#db
      .deleteFrom('rubrics')
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirstOrThrow(() => new Problem('no-such-rubric', missing, 'missing'))
    await eraseDeleted(this.#db)
  }

  async #own(): Promise<Rubric[]> {
    const rows = await this.#db.selectFrom('rubrics').select('rubric').orderBy('id').execute()
    return rows.map(({ rubric }) => JSON.parse(rubric) as Rubric)
  }
}
