import type { PastQuestion } from '../examiner/examiner.ts'
import { totalOf } from '../report/total.ts'
import { pastQuestion } from './briefs.ts'
import { closedQuestions, openQuestion, positionOf, type Interview, type Question } from './interview.ts'
import type { InterviewSummary, InterviewView } from './view.ts'

export function askedQuestion(
  { kind, topic, claim, requirement, source, turns }: Question,
  number: number,
): InterviewView['questions'][number] {
  return { number, kind, topic, claim, requirement, source: source?.startsWith('angle:') ? null : source, turns }
}

export function viewOf({ id, revision, setup, state }: Interview, model: string | null): InterviewView {
  const open = openQuestion(state)
  const isEnded = state.status === 'ended'
  const asked = state.questions.filter(({ turns }) => turns.length > 0)
  return {
    id,
    revision,
    title: setup.job.title,
    status: state.status,
    options: setup.options,
    examiner: setup.examiner,
    model,
    position: positionOf(state),
    waitingFor: isEnded ? null : open && !state.awaiting ? 'candidate' : 'interviewer',
    // The questioner may fail in the background and recover before anyone needs a question.
    problem: isEnded ? null : open ? state.proberProblem : state.questionerProblem,
    canSkip: open !== undefined,
    questions: asked.map((question, index) => askedQuestion(question, setup.options.warmUp ? index : index + 1)),
  }
}

/** Stored beside each interview, so that lists and the next interview's questioner need not read it whole. */
export interface StoredSummary extends InterviewSummary {
  asked: PastQuestion[]
}

export function summaryOf(interview: Interview): StoredSummary {
  const { id, createdAt, setup, state } = interview
  const { overall, complete } = totalOf(interview)
  return {
    id,
    title: setup.job.title,
    createdAt,
    status: state.status,
    examiner: setup.examiner,
    answered: closedQuestions(state).length,
    questionCount: setup.options.questionCount,
    overall: state.status === 'ended' ? overall : null,
    complete,
    asked: state.questions.filter(({ turns, isWarmUp }) => turns.length > 0 && !isWarmUp).map(pastQuestion),
  }
}
