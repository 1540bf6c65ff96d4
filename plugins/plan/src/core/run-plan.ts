import { causeOf } from './errors.ts'
import { execute, HOW_TO_RECOVER } from './execute.ts'
import { Gate, isRefusal, listed, NO_ACCEPTANCE, planConcerns } from './gate.ts'
import { readJournal, tidy, withStore, writeJournal, type Journal } from './journal.ts'
import { isMachineCheck, readPlan, type Plan } from './plan.ts'
import { deriveChecks, generatePlan } from './planner.ts'
import { rejected, type Outcome, type Run } from './run.ts'
import type { Store } from './snapshot/store.ts'
import { takeSnapshot } from './snapshot/take.ts'
import type { Snapshot } from './snapshot/tree.ts'
import { wording } from './wording.ts'

export interface PlanOptions {
  /** An object or JSON text. Without it, a plan is generated. */
  plan?: unknown
  /** True asks about every command. False makes a plan without machine acceptance throw instead of asking. */
  requireApproval?: boolean
}

const MAX_OBJECTIVE_CHARS = 20_000

async function prepare(run: Run, objective: string, given: Plan | undefined, options: PlanOptions): Promise<Plan> {
  run.showProgress([wording.prepare[run.language]], 0)
  const plan = given ?? (await generatePlan(run, objective))
  if (options.requireApproval === false && !plan.acceptance.some(isMachineCheck)) throw new Error(NO_ACCEPTANCE)
  return planConcerns(run, plan).some(isRefusal) ? plan : deriveChecks(run, plan)
}

function present(run: Run, plan: Plan): Outcome {
  const refusals = planConcerns(run, plan).filter(isRefusal)
  const warning = refusals.length > 0 ? ` These would be refused: ${listed(refusals)}` : ''
  const reason = `Plan mode is on, so nothing was run. Show this plan to the user; once plan mode is off, pass it as planJson.`
  return { status: 'presented', reason: reason + warning, rolledBack: false, plan }
}

async function start(run: Run, store: Store, objective: string, plan: Plan): Promise<Outcome> {
  const gate = new Gate(run)
  const rejection = await gate.rejection(plan)
  if (rejection) return rejection

  let snapshot: Snapshot
  try {
    await tidy(store)
    snapshot = await takeSnapshot(store, { exclude: run.exclude, maxBytes: run.maxSnapshotBytes }, run.signal)
  } catch (cause) {
    run.signal.throwIfAborted()
    const error = `The snapshot failed, so nothing was run. ${causeOf(cause)}`
    return { status: 'error', error, rolledBack: false, results: [], plan }
  }
  const journal: Journal = { state: 'running', objective, plan, snapshot: snapshot.id, results: [] }
  writeJournal(store, journal)
  return execute({ run, store, gate, journal, snapshot })
}

/** Throws on an invalid plan, and while another plan runs in the workspace. */
export async function runPlan(base: Run, objective: string, options: PlanOptions = {}): Promise<Outcome> {
  if (objective.trim() === '' || objective.length > MAX_OBJECTIVE_CHARS) {
    throw new Error(`The objective must have 1 to ${MAX_OBJECTIVE_CHARS} characters.`)
  }
  const run = { ...base, requireApproval: base.requireApproval || options.requireApproval === true }
  const given = options.plan === undefined ? undefined : readPlan(options.plan)
  if (run.inPlanMode()) return present(run, await prepare(run, objective, given, options))

  return withStore(run, async (store) => {
    const last = readJournal(store)
    if (last && last.state !== 'closed') {
      const progress = `${last.results.length} of ${last.plan.steps.length} steps`
      return rejected(`The run "${last.objective}" was cut off here after ${progress}. ${HOW_TO_RECOVER}`)
    }
    return start(run, store, objective, await prepare(run, objective, given, options))
  })
}
