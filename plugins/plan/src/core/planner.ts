import PQueue from 'p-queue'
import { CHECK_FORMAT } from '../../../roundtable/src/core/check.ts'
import { causeOf } from './errors.ts'
import { checkConcerns, isRefusal, listed, NO_ACCEPTANCE, planConcerns } from './gate.ts'
import { isMachineCheck, MAX_STEPS, readPlan, type Plan, type Step } from './plan.ts'
import type { Run } from './run.ts'

const instructions = (run: Run) => `You write a plan that will be run without you. Reply with its JSON alone:
{"objective": string, "acceptance": [check], "steps": [{"goal": string, "action": string, "verify": check, "critical": boolean}]}
${CHECK_FORMAT}
- acceptance: at least one check that a machine can run, and that shows the objective to be met.
- steps: at most ${MAX_STEPS}. Each action is a ${run.dialect} command, run in a new shell in the workspace.
- critical: true if a failure should stop the plan and restore the workspace, which is usual.
Commands that destroy work or name a path outside the workspace are refused. Inline code (node -e, python -c) and computed paths need the user's approval, so avoid them.`

/** What the planner can put right, if anything. */
function faultIn(run: Run, reply: string): string | undefined {
  try {
    const plan = readPlan(reply)
    const refusals = planConcerns(run, plan).filter(isRefusal)
    if (refusals.length > 0) return `These are refused: ${listed(refusals)}`
    return plan.acceptance.some(isMachineCheck) ? undefined : NO_ACCEPTANCE
  } catch (error) {
    return causeOf(error)
  }
}

export async function generatePlan(run: Run, objective: string): Promise<Plan> {
  const task = `Objective: ${objective}`
  const reply = await run.consult('planner', instructions(run), task)
  const fault = faultIn(run, reply)
  if (!fault) return readPlan(reply)
  const retry = `${task}\n\nYour plan was:\n${reply}\n\n${fault}\nWrite it again.`
  return readPlan(await run.consult('planner', instructions(run), retry))
}

/** A step for which no usable check comes back is left as it is, and so is put to the user. */
async function withCheck(run: Run, plan: Plan, step: Step): Promise<Step> {
  if (!run.deriveVerify || isMachineCheck(step.verify)) return step
  const question = [
    `Objective: ${plan.objective}`,
    `Goal of one step: ${step.goal}`,
    `Its ${run.dialect} command: ${step.action}`,
    'What shows, right after that command and in the same folder, that the goal was met?',
  ]
  try {
    const verify = await run.deriveVerify(question.join('\n'))
    return isMachineCheck(verify) && !checkConcerns(run, verify, step.goal).some(isRefusal) ? { ...step, verify } : step
  } catch {
    run.signal.throwIfAborted()
    return step
  }
}

export async function deriveChecks(run: Run, plan: Plan): Promise<Plan> {
  const tasks = plan.steps.map((step) => () => withCheck(run, plan, step))
  return { ...plan, steps: await new PQueue({ concurrency: 4 }).addAll(tasks) }
}
