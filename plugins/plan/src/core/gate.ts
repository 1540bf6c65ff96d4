// Decides before anything runs whether a plan may run, so that a refusal never leaves work half done.
import type { Language } from '../../../host/src/language.ts'
import type { Check } from '../../../roundtable/src/core/check.ts'
import { clip } from '../../../roundtable/src/core/fit.ts'
import { urlOf } from './checks.ts'
import { guard, type Ruling } from './guard/guard.ts'
import { fenced } from './markdown.ts'
import { isMachineCheck, type Plan, type Step } from './plan.ts'
import { REFUSALS, rejected, type Outcome, type Run } from './run.ts'
import { wording } from './wording.ts'

export const NO_ACCEPTANCE = 'The plan has no acceptance check that a machine can run.'

export type Concern = Exclude<Ruling, { decision: 'allow' }> & {
  /** The command, or the goal that the user would have to confirm. */
  subject: string
  step?: Step
}

const reasonIn = (language: Language, { reason }: Concern) => (typeof reason === 'string' ? reason : reason[language])

function concernsOf(run: Run, subject: string, ruling: Ruling): Concern[] {
  if (ruling.decision !== 'allow') return [{ ...ruling, subject }]
  return run.requireApproval ? [{ decision: 'ask', reason: wording.everyCommand, subject }] : []
}

export function checkConcerns(run: Run, check: Check | null | undefined, goal: string): Concern[] {
  if (!check || !isMachineCheck(check)) {
    return [{ decision: 'ask', reason: wording.noCheck, subject: goal }]
  }
  const ruling: Ruling = urlOf(check) ? { decision: 'allow' } : guard(check.command, run.workspace, run.dialect)
  return concernsOf(run, check.command, ruling)
}

export function actionConcerns(run: Run, { action }: Step): Concern[] {
  return concernsOf(run, action, guard(action, run.workspace, run.dialect))
}

export function planConcerns(run: Run, { steps, acceptance, objective }: Plan): Concern[] {
  const ofSteps = steps.flatMap((step) =>
    [...actionConcerns(run, step), ...checkConcerns(run, step.verify, step.goal)].map((found) => ({ ...found, step })),
  )
  return [...ofSteps, ...acceptance.flatMap((check) => checkConcerns(run, check, objective))]
}

export const isRefusal = ({ decision }: Concern): boolean => decision === 'refuse'

export function listed(concerns: Concern[]): string {
  return concerns.map((concern) => `\`${clip(concern.subject, 200)}\`: ${reasonIn('en', concern)}.`).join(' ')
}

/** Puts concerns to the user, and remembers what was approved so that nothing is asked twice. */
export class Gate {
  readonly #run: Run
  readonly #approved = new Set<string>()

  constructor(run: Run) {
    this.#run = run
  }

  /** Why the work may not go ahead, or nothing when it may. */
  async objection(concerns: Concern[]): Promise<string | undefined> {
    const refusals = concerns.filter(isRefusal)
    if (refusals.length > 0) return `Refused: ${listed(refusals)}`
    const textOf = (concern: Concern) => `# ${reasonIn(this.#run.language, concern)}\n${concern.subject}`
    const open = concerns.filter((concern) => !this.#approved.has(textOf(concern)))
    if (open.length === 0) return undefined

    const detail = fenced(open.map(textOf).join('\n\n'))
    const answer = await this.#run.ask(wording.goAhead, detail)
    if (answer !== 'approved') return `${REFUSALS[answer]} Approval was needed for: ${listed(open)}`
    for (const concern of open) this.#approved.add(textOf(concern))
    return undefined
  }

  /** The outcome of a plan that may not start, or nothing when it may. */
  async rejection(plan: Plan): Promise<Outcome | undefined> {
    const concerns = planConcerns(this.#run, plan)
    if (!plan.acceptance.some(isMachineCheck)) {
      const subject = plan.steps.map(({ action }) => action).join('\n')
      concerns.unshift({ decision: 'ask', reason: wording.noAcceptance, subject })
    }
    const reason = await this.objection(concerns)
    if (!reason) return undefined
    const causes = concerns.some(isRefusal) ? concerns.filter(isRefusal) : concerns
    const blocked = plan.steps.filter((step) => causes.some((cause) => cause.step === step))
    const results = blocked.map(({ goal }) => ({ step: goal, status: 'blocked' as const }))
    return { ...rejected(`${reason} Nothing was run.`), results, plan }
  }
}
