import { roles } from '../model/model.ts'
import { nameOf, type ModelSetup } from '../model/model-setup.ts'
import { builtinExaminer } from './builtin/builtin-examiner.ts'
import type { Examiner } from './examiner.ts'
import { heldTo, type FrozenModels } from './frozen-models.ts'
import { modelExaminer } from './model/model-examiner.ts'
import type { ExaminerKind } from './question.ts'

/** The two examiners. One is chosen at the start, and the other never stands in for it. */
export class Examiners {
  readonly #models: ModelSetup
  readonly #byKind: Record<ExaminerKind, Examiner>

  constructor(models: ModelSetup) {
    this.#models = models
    this.#byKind = { builtin: builtinExaminer, model: modelExaminer(models.gateway) }
  }

  get usesHostModels(): boolean {
    return this.#models.isHosts
  }

  /** Given `frozen`, it refuses to work with any other model. */
  get(kind: ExaminerKind, frozen?: FrozenModels): Examiner {
    return frozen ? heldTo(frozen, this.#models.gateway, this.#byKind[kind]) : this.#byKind[kind]
  }

  /** Throws now, before anything is stored, if a model is wanted and missing or not agreed to. */
  choose(asked: ExaminerKind | undefined): ExaminerKind {
    const kind = asked ?? (this.#models.models.length > 0 ? 'model' : 'builtin')
    if (kind === 'model') for (const role of roles) this.#models.gateway.modelFor(role)
    return kind
  }

  /** Null for the built-in examiner, and while the settings are unusable: the next call reports that. */
  modelName(kind: ExaminerKind): string | null {
    try {
      return (kind === 'model' && nameOf(this.#models.models)) || null
    } catch {
      return null
    }
  }
}
