// Takes a run from wherever its journal stands to its end: steps, acceptance checks, review.
import { runCheck, runCommand, shown } from './checks.ts'
import { causeOf } from './errors.ts'
import { actionConcerns, checkConcerns, type Gate } from './gate.ts'
import { writeJournal, type Journal } from './journal.ts'
import type { Step } from './plan.ts'
import { DIFF_CHARS, review } from './review.ts'
import { rollBack, shortened } from './rollback.ts'
import type { CheckResult, Outcome, Review, Run, StepResult } from './run.ts'
import { describeChanges } from './snapshot/describe-changes.ts'
import { notCovered } from './snapshot/not-covered.ts'
import type { Store } from './snapshot/store.ts'
import { takeSnapshot } from './snapshot/take.ts'
import type { Snapshot } from './snapshot/tree.ts'
import { wording } from './wording.ts'

export const HOW_TO_RECOVER =
  'Call run_plan with recover set to "resume" (an action that was cut off runs again from its start), ' +
  '"rollback", or "keep" to leave the workspace as it is.'
const HOW_TO_UNDO = 'The changes were kept; call run_plan with recover set to "rollback" to undo them.'

interface Execution {
  run: Run
  store: Store
  gate: Gate
  journal: Journal
  snapshot: Snapshot
}

interface Ending {
  status: 'done' | 'failed' | 'error' | 'interrupted'
  reason?: string
  error?: string
  acceptance?: CheckResult[]
  review?: Review
  restore?: boolean
}

const isHalted = (run: Run) => run.signal.aborted || run.inPlanMode()

function enter({ run, journal }: Execution, stage: number): void {
  if (isHalted(run)) throw new Error('The run was stopped.')
  const goals = journal.plan.steps.map(({ goal }, index) => `${index + 1}. ${goal}`)
  run.showProgress([...goals, wording.acceptance[run.language], wording.review[run.language]], stage)
}

/** Commands are inspected again just before they run: an earlier step may have made a link that leads outside. */
async function guardedCheck({ run, gate }: Execution, check: Step['verify'], subject: string): Promise<CheckResult> {
  const objection = await gate.objection(checkConcerns(run, check, subject))
  if (objection) return { check: check?.command ?? subject, passed: false, output: objection }
  return runCheck(run, check ?? undefined, subject)
}

/** A result if the action ends the step. Its success is recorded, so that a resumed run does not repeat it. */
async function act({ run, gate, store, journal }: Execution, step: Step): Promise<StepResult | undefined> {
  const concerns = actionConcerns(run, step)
  const flagged = wording.flagged(journal.results.length + 1, step.goal)
  if (step.requireApproval) concerns.push({ decision: 'ask', reason: flagged, subject: step.action })
  const reason = await gate.objection(concerns)
  if (reason) return { step: step.goal, status: 'blocked', reason }

  const action = await runCommand(run, step.action)
  if (action.fault) return { step: step.goal, status: 'failed', output: shown(action) }
  journal.acted = shown(action)
  writeJournal(store, journal)
  return undefined
}

async function runStep(execution: Execution, step: Step): Promise<StepResult> {
  const { journal } = execution
  const ended = journal.acted === undefined ? await act(execution, step) : undefined
  if (ended) return ended
  const verify = await guardedCheck(execution, step.verify, step.goal)
  return { step: step.goal, status: verify.passed ? 'passed' : 'failed', output: journal.acted, verify }
}

/** An ending if a step stops the plan. */
async function runSteps(execution: Execution): Promise<Ending | undefined> {
  const { store, journal } = execution
  for (const [index, step] of journal.plan.steps.entries()) {
    let result = journal.results[index]
    if (!result) {
      enter(execution, index)
      result = await runStep(execution, step)
      journal.results.push(result)
      journal.acted = undefined
      writeJournal(store, journal)
    }
    if (result.status === 'passed') continue
    const reason = `Step ${index + 1} (${step.goal}) ${result.status === 'blocked' ? 'was blocked' : 'failed'}.`
    if (step.critical) return { status: 'failed', reason, restore: true }
    // Later steps may count on one that was never run, as a deletion counts on a backup.
    if (result.status === 'blocked') return { status: 'failed', reason: `${reason} ${HOW_TO_UNDO}` }
  }
  return undefined
}

async function judge(execution: Execution): Promise<Ending> {
  const { run, store, journal, snapshot } = execution
  const { objective, plan, results } = journal
  const acceptance: CheckResult[] = []
  for (const check of plan.acceptance) {
    enter(execution, plan.steps.length)
    acceptance.push(await guardedCheck(execution, check, plan.objective))
  }
  if (!acceptance.every(({ passed }) => passed)) {
    return { status: 'failed', reason: 'An acceptance check failed.', acceptance, restore: true }
  }
  if (results.some(({ status }) => status !== 'passed')) {
    return { status: 'failed', reason: `A step that is not critical failed. ${HOW_TO_UNDO}`, acceptance }
  }

  enter(execution, plan.steps.length + 1)
  const after = await takeSnapshot(store, { exclude: run.exclude }, run.signal)
  const diff = describeChanges(store, snapshot.tree, after.tree, DIFF_CHARS)
  const checks = [...results.flatMap(({ verify }) => verify ?? []), ...acceptance]
  const opinion = await review(run, { objective, diff, checks })
  if (opinion.verdict === 'proceed') return { status: 'done', acceptance, review: opinion }
  // Every check passed, so a model's opinion alone does not throw the work away.
  const finding = opinion.verdict === 'reject' ? 'The reviewer rejected the work.' : 'The review gave no verdict.'
  return { status: 'failed', reason: `${finding} ${HOW_TO_UNDO}`, acceptance, review: opinion }
}

async function reachEnding(execution: Execution): Promise<Ending> {
  try {
    return (await runSteps(execution)) ?? (await judge(execution))
  } catch (error) {
    if (isHalted(execution.run)) return { status: 'interrupted', reason: `The run was stopped. ${HOW_TO_RECOVER}` }
    return { status: 'error', error: causeOf(error), restore: true }
  }
}

export async function execute(execution: Execution): Promise<Outcome> {
  const { run, store, journal, snapshot } = execution
  const { restore, ...ending } = await reachEnding(execution)
  const restores = restore && run.mayWrite()
  if (!restores && ending.status !== 'interrupted') writeJournal(store, { ...journal, state: 'closed' })
  return {
    ...ending,
    ...(restore ? await rollBack(run, store, journal, snapshot) : { rolledBack: false }),
    snapshot: snapshot.id,
    notCovered: shortened(notCovered(store.root, snapshot.tree)),
    results: journal.results,
    plan: journal.plan,
  }
}
