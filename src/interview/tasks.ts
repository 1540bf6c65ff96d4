import type { Urgency } from '../model/call-queue.ts'
import { liveQuestions, openQuestion, positionOf, type Interview } from './interview.ts'

export type Task = { key: string; urgency: Urgency } & (
  | { type: 'questions' | 'probe' | 'save-report' }
  | { type: 'key-points' | 'score'; index: number }
)

/** The work that an interview is owed, most urgent first. It follows from stored state alone, so a restart resumes it. */
export function pendingTasks({ setup, state }: Pick<Interview, 'setup' | 'state'>): Task[] {
  const tasks: Task[] = []
  const isEnded = state.status === 'ended'
  if (state.awaiting && !state.proberProblem)
    tasks.push({ type: 'probe', key: `probe ${positionOf(state)}`, urgency: 'waiting' })
  if (!isEnded && !state.questionerProblem && liveQuestions(state).length < setup.options.questionCount) {
    tasks.push({ type: 'questions', key: 'questions', urgency: openQuestion(state) ? 'soon' : 'waiting' })
  }
  for (const [index, { stage, isWarmUp, keyPoints, assessment }] of state.questions.entries()) {
    if (isWarmUp || assessment || (stage !== 'open' && stage !== 'answered')) continue
    const type = keyPoints === null ? 'key-points' : stage === 'answered' ? 'score' : null
    if (type) tasks.push({ type, index, key: `${type} ${index}`, urgency: 'background' })
  }
  if (isEnded && tasks.length === 0 && !state.isReportSaved)
    tasks.push({ type: 'save-report', key: 'save-report', urgency: 'background' })
  return tasks
}
