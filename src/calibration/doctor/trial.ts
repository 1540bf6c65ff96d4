import { assess, scorerBrief, type Exchange, type Scored, type Standard } from '../../examiner/assess.ts'
import type { Examiner } from '../../examiner/examiner.ts'
import { scorerPrompt } from '../../examiner/model/scorer-prompt.ts'
import type { CallRecord } from '../../model/call-record.ts'
import type { Work } from '../../model/gateway.ts'
import { Problem } from '../../problem.ts'
import { rounded } from '../../report/total.ts'
import { checksFor } from '../../scoring/checks.ts'
import type { Rubric } from '../../scoring/rubric.ts'
import { identityMask } from '../../text/identity.ts'
import type { Answer, Case } from './cases.ts'

export interface Attempt {
  outcome: Scored | Problem
  calls: CallRecord[]
  milliseconds: number
}

/** After one of these, every further call would only keep the user waiting for the same. */
const outages = new Set(['model-unreachable', 'model-timeout', 'model-busy'])

/** Scores answers as an interview does, one at a time so that the timings are true, and keeps what happened. */
export class Trial {
  readonly attempts: Attempt[] = []
  readonly #examiner: Examiner
  readonly #rubric: Rubric
  readonly #work: Work
  readonly #onScored: (count: number) => void
  #outage: Problem | undefined

  constructor(examiner: Examiner, rubric: Rubric, work: Work, onScored: (count: number) => void) {
    this.#examiner = examiner
    this.#rubric = rubric
    this.#work = work
    this.#onScored = onScored
  }

  /** Null where the answer could not be scored. */
  async score(testCase: Case, answer: Answer): Promise<number | null> {
    const calls: CallRecord[] = []
    const work = { ...this.#work, record: async (call: CallRecord) => void calls.push(call) }
    const started = performance.now()
    const outcome =
      this.#outage ?? (await assess(...this.#sitting(testCase, answer), this.#examiner, work).catch(problemOnly))
    this.#onScored(this.attempts.push({ outcome, calls, milliseconds: performance.now() - started }))
    if (!(outcome instanceof Problem)) return rounded(outcome.score)
    if (outages.has(outcome.code)) this.#outage = outcome
    return null
  }

  /** What a model would be sent for the answer. */
  requestFor(testCase: Case, answer: Answer): string {
    const [exchange, standard] = this.#sitting(testCase, answer)
    const checks = checksFor(exchange, this.#rubric, testCase.language)
    return JSON.stringify(scorerPrompt(scorerBrief(exchange, standard, checks), []))
  }

  #sitting({ language, kind, question, keyPoints }: Case, { text, name }: Answer): [Exchange, Standard] {
    const exchange: Exchange = {
      kind,
      text: question,
      claim: null,
      requirement: null,
      keyPoints: keyPoints.map((point) => ({ text: point })),
      turns: [
        { role: 'interviewer', kind: 'question', text: question },
        { role: 'candidate', kind: 'answer', text },
      ],
    }
    return [exchange, { rubric: this.#rubric, language, mask: identityMask(name ?? null) }]
  }
}

/** A `Problem` is a result of a check; anything else is a fault of ours, or the user leaving. */
export function problemOnly(error: unknown): Problem {
  if (error instanceof Problem) return error
  throw error
}
