import type { Examiners } from '../../examiner/examiners.ts'
import type { ExaminerKind } from '../../examiner/question.ts'
import type { Work } from '../../model/gateway.ts'
import type { ModelSetup } from '../../model/model-setup.ts'
import { Problem } from '../../problem.ts'
import { rounded } from '../../report/total.ts'
import type { Rubric } from '../../scoring/rubric.ts'
import type { Database } from '../../store/database.ts'
import { scorerBehind, type Scorer } from '../scorer.ts'
import { readCases } from './cases.ts'
import { check, type Check, type Checkup, type Noise } from './checkup.ts'
import { judgingChecks } from './judging-checks.ts'
import { contextCheck, repliesCheck, speedCheck } from './model-checks.ts'
import { problemOnly, Trial } from './trial.ts'

export interface DoctorOptions {
  rubric: Rubric
  examiner?: ExaminerKind | undefined
  /** Gives a model every case, and not one in each language. The built-in examiner always gets them all. */
  thorough?: boolean | undefined
  signal?: AbortSignal
  onScored?: (count: number) => void
}

const noModelUsed = { en: 'The built-in examiner uses no model.', zh: '内置考官不使用模型。' }

/** Tells whether an examiner is fit to judge, and remembers how noisy it is. */
export class Doctor {
  readonly #db: Database
  readonly #models: ModelSetup
  readonly #examiners: Examiners

  constructor(db: Database, models: ModelSetup, examiners: Examiners) {
    this.#db = db
    this.#models = models
    this.#examiners = examiners
  }

  async examine(options: DoctorOptions): Promise<Checkup> {
    const { rubric, thorough, signal = new AbortController().signal, onScored = () => {} } = options
    const examiner = this.#examiners.choose(options.examiner)
    const usesModel = examiner === 'model'
    const started = Date.now()
    const work: Work = { signal, urgency: () => 'waiting' }
    const trial = new Trial(this.#examiners.get(examiner), rubric, work, onScored)
    const checks = usesModel
      ? await this.#connectionChecks(work)
      : [check('reachable', 'skipped', noModelUsed), check('context', 'skipped', noModelUsed)]

    let noise: Noise | null = null
    if (checks[0]?.status !== 'fail') {
      const cases = readCases().filter(({ isQuick }) => isQuick || thorough || !usesModel)
      const judged = await judgingChecks(trial, cases, usesModel)
      checks.push(repliesCheck(trial.attempts), speedCheck(trial.attempts), ...judged.checks)
      noise = judged.noise
    }
    const scorings = trial.attempts.flatMap(({ outcome }) => (outcome instanceof Problem ? [] : outcome))
    const scorer = scorings.length > 0 ? scorerBehind(scorings, examiner, rubric) : null
    if (scorer && noise) await this.#remember(scorer, noise)
    return {
      examiner,
      scorer,
      fit: checks.every(({ status }) => status !== 'fail'),
      checks,
      noise,
      scoringCalls: trial.attempts.flatMap(({ calls }) => calls).length,
      seconds: rounded((Date.now() - started) / 1000, 1),
    }
  }

  /** The last measured spread of a scorer, such as `scorerOf(interview)`. Null if the doctor has never seen it. */
  async noiseOf({ key }: Pick<Scorer, 'key'>): Promise<Noise | null> {
    const row = await this.#db
      .selectFrom('scoring_noise')
      .select('noise')
      .where('scorer_key', '=', key)
      .executeTakeFirst()
    return row ? (JSON.parse(row.noise) as Noise) : null
  }

  async #connectionChecks(work: Work): Promise<Check[]> {
    const { gateway } = this.#models
    const test = await this.#models.test(null, work.signal).catch(problemOnly)
    if (test instanceof Problem) return [check('reachable', 'fail', test.text)]
    const reachable = check('reachable', 'pass', {
      en: `${test.model} at ${test.endpoint} replied in ${test.milliseconds} ms.`,
      zh: `${test.endpoint} 上的 ${test.model} 在 ${test.milliseconds} 毫秒内作出回复。`,
    })
    return [reachable, await contextCheck(gateway, gateway.modelFor('scorer'), work)]
  }

  async #remember({ key }: Scorer, noise: Noise): Promise<void> {
    const row = { scorer_key: key, noise: JSON.stringify(noise) }
    await this.#db
      .insertInto('scoring_noise')
      .values(row)
      .onConflict((conflict) => conflict.column('scorer_key').doUpdateSet(row))
      .execute()
  }
}
