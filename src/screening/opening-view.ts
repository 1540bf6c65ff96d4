import { checkModel } from '../examiner/frozen-models.ts'
import type { ModelSetup } from '../model/model-setup.ts'
import { roles } from '../model/model.ts'
import { Problem, type ProblemRecord } from '../problem.ts'
import type { Opening } from './opening.ts'
import type { OpeningView } from './views.ts'

/** Why the opening's own models cannot be used under the present settings, if they cannot. */
export function modelProblemOf({ models }: Opening, { gateway }: ModelSetup): ProblemRecord | null {
  try {
    if (models) for (const role of roles) checkModel(gateway, models, role)
    return null
  } catch (error) {
    if (error instanceof Problem) return error.toRecord()
    throw error
  }
}

export function openingView(opening: Opening, setup: ModelSetup): OpeningView {
  const { job: _job, options, questions, rubric, ...shown } = opening
  const { language, seniority, followUpLimit } = options
  return {
    ...shown,
    language,
    seniority,
    followUpLimit,
    questions: questions.map(({ topic, text, keyPoints }) => ({
      topic,
      text,
      keyPoints: keyPoints?.map((point) => point.text) ?? [],
    })),
    rubric: {
      name: rubric.name,
      version: rubric.version,
      dimensions: rubric.dimensions.map(({ id, name, levels }) => ({ id, name, levels })),
    },
    problem: modelProblemOf(opening, setup),
  }
}
