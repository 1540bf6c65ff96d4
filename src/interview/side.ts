// DSH and the standalone app share their data and not their models. An interview belongs to the side that it began
// on, and only that side calls a model for it, until the user moves it.
import { Problem } from '../problem.ts'
import type { Interview, Side } from './interview.ts'
import { pendingTasks, type Task } from './tasks.ts'

export const OTHER_MODEL = 'other-model'

const places = {
  host: { name: 'DSH', en: 'DSH', zh: ' DSH ' },
  standalone: { name: 'viva serve', en: 'the standalone app', zh: '独立应用' },
}

/** Null if the interview is this side's, or needs no model. */
export function otherSideOf({ setup, state }: Interview, here: Side): Side | null {
  const { side = 'standalone' } = state
  return setup.examiner === 'model' && side !== here ? side : null
}

/** Stands for the name of a model that only that side knows. */
export const nameOfSide = (side: Side): string => places[side].name

/** The pending tasks that this side may do. */
export function tasksFor(interview: Interview, here: Side): Task[] {
  const tasks = pendingTasks(interview)
  return otherSideOf(interview, here) ? tasks.filter(({ type }) => type === 'save-report') : tasks
}

/** The other side, if the interview cannot go on without it. */
export function awaitedSide(interview: Interview, here: Side): Side | null {
  const side = otherSideOf(interview, here)
  return side && tasksFor(interview, here).length < pendingTasks(interview).length ? side : null
}

/** `model` is this side's. */
export function waitsFor(side: Side, model: string | null): Problem {
  const { en, zh } = places[side]
  const instead = model
    ? { en: `try again to go on here with ${model} instead`, zh: `重试，改用这里的 ${model} 继续` }
    : { en: 'set a model here and try again', zh: '在这里设置模型后重试' }
  const text = {
    en: `This interview is waiting for the model in ${en}. Open it there, or ${instead.en}.`,
    zh: `这场面试正在等待${zh}中的模型。请在那里打开它；也可以${instead.zh}。`,
  }
  return new Problem(OTHER_MODEL, text, 'conflict')
}

export function disputeIn(side: Side): Problem {
  const { en, zh } = places[side]
  const text = {
    en: `This interview was scored by the model in ${en}, and no other stands in for it. Dispute it there.`,
    zh: `这场面试由${zh}中的模型评分，不会用其他模型代替。请在那里申请复核。`,
  }
  return new Problem(OTHER_MODEL, text, 'conflict')
}
