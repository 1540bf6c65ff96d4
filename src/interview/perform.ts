import { assess } from '../examiner/assess.ts'
import type { Examiner, Speak } from '../examiner/examiner.ts'
import type { WrittenQuestion } from '../examiner/question.ts'
import type { Shelf } from '../library/shelf.ts'
import type { Work } from '../model/gateway.ts'
import { Problem } from '../problem.ts'
import type { Past } from './attempt.ts'
import { keyPointBrief, proberBrief, questionerBrief, standardOf, withMaterial, withReferences } from './briefs.ts'
import { laterQuestions, openQuestion, positionOf, type Interview } from './interview.ts'
import type { Result } from './machine.ts'
import type { Task } from './tasks.ts'

export interface Tools {
  examiner: Examiner
  shelf: Shelf
  work: Work
  speak: Speak
  askedBefore(): Promise<Past>
  saveReport(): Promise<void>
  commit(result: Result): Promise<void>
}

/** The owner's library and past questions are private, and reach no one else's interview. */
const isOwners = ({ setup }: Interview): boolean => setup.openingId === undefined

/** Stores each question as it arrives, and those that arrive together in one write. */
async function writeQuestions(interview: Interview, tools: Tools): Promise<void> {
  const unsaved: WrittenQuestion[] = []
  const saves: Promise<void>[] = []
  const add = (question: WrittenQuestion): void => {
    if (unsaved.push(question) > 1) return
    const save = Promise.allSettled(saves).then(() => tools.commit({ type: 'questions', questions: unsaved.splice(0) }))
    // Its failure is thrown below; until then it must not count as unhandled.
    save.catch(() => {})
    saves.push(save)
  }
  try {
    await tools.examiner.writeQuestions(
      isOwners(interview)
        ? await withMaterial(questionerBrief(interview, await tools.askedBefore()), interview.setup, tools.shelf)
        : questionerBrief(interview, { asked: [], attempts: [] }),
      add,
      tools.speak,
      tools.work,
    )
  } finally {
    await Promise.all(saves)
  }
}

async function resultOf(task: Task, interview: Interview, tools: Tools): Promise<Result | null> {
  const { setup, state } = interview
  const { examiner, work } = tools
  const question = 'index' in task ? state.questions[task.index] : openQuestion(state)
  if (task.type === 'questions') {
    await writeQuestions(interview, tools)
    return null
  }
  if (task.type === 'save-report') {
    await tools.saveReport()
    return { type: 'report-saved' }
  }
  if (!question) return null
  if (task.type === 'key-points') {
    const brief = keyPointBrief(setup, question)
    return {
      type: 'key-points',
      index: task.index,
      keyPoints: await examiner.writeKeyPoints(
        isOwners(interview) ? await withReferences(brief, question, tools.shelf) : brief,
        work,
      ),
    }
  }
  if (task.type === 'score') {
    const exchange = { ...question, keyPoints: question.keyPoints ?? [] }
    return {
      type: 'assessment',
      index: task.index,
      assessment: await assess(exchange, standardOf(setup), examiner, work),
    }
  }
  const { topic, keyPoints, deeper } = question
  const move = await examiner.probe(proberBrief(interview, question), { topic, keyPoints, deeper }, tools.speak, work)
  const later = move.type === 'next' ? laterQuestions(state, setup.options)[move.alsoAnswered ?? -1] : undefined
  return { type: 'move', position: positionOf(state), move, covered: later ? state.questions.indexOf(later) : null }
}

/** Does one task and stores what came of it. A `Problem` is an outcome too, and is stored for the user to see and retry. */
export async function perform(task: Task, interview: Interview, tools: Tools): Promise<void> {
  const result = await resultOf(task, interview, tools).catch((error: unknown): Result => {
    if (!(error instanceof Problem) || task.type === 'save-report') throw error
    const problem = error.toRecord()
    if ('index' in task) return { type: 'assessment', index: task.index, assessment: { status: 'unscored', problem } }
    return task.type === 'probe'
      ? { type: 'prober-failed', position: positionOf(interview.state), problem }
      : { type: 'questioner-failed', problem }
  })
  if (result) await tools.commit(result)
}
