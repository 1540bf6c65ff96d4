import { scorerOf, type Scorer } from '../calibration/scorer.ts'
import { totalOf } from '../report/total.ts'
import { outcomeOf, targetIdOf, type Asked, type Attempt } from './attempt.ts'
import { pastQuestion } from './briefs.ts'
import { assistanceOf, helpIn } from './help.ts'
import {
  closedQuestions,
  openQuestion,
  positionOf,
  practiceOf,
  type Interview,
  type Question,
  type Setup,
} from './interview.ts'
import type { InterviewSummary, InterviewView } from './view.ts'

export function askedQuestion(question: Question, number: number): InterviewView['questions'][number] {
  const { kind, topic, claim, requirement, turns } = question
  const source = question.source?.startsWith('angle:') ? null : question.source
  return { number, kind, topic, claim, requirement, source, assisted: assistanceOf(question), turns }
}

const targetOf = ({ isOnTopic, job }: Setup): string | null => (isOnTopic ? null : targetIdOf(job))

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
    practice: practiceOf(setup),
    targetId: targetOf(setup),
    help: helpIn(state),
    questions: asked.map((question, index) => askedQuestion(question, setup.options.warmUp ? index : index + 1)),
  }
}

/** Stored beside each interview, so that lists, coaching and the next interview's questioner need not read it whole. */
export interface StoredSummary extends InterviewSummary {
  asked: Asked[]
  /** When it ended, which may be days after it began. Until then, when it began. */
  satAt: string
  /** The job that it was for. Null for a drill on a topic. */
  targetId: string | null
  /** Null until it has ended. */
  scorer: Scorer | null
}

export const shownSummary = ({
  asked: _asked,
  satAt: _sat,
  targetId: _target,
  scorer: _scorer,
  ...shown
}: StoredSummary): InterviewSummary => shown

function askedIn({ setup, state }: Interview): Asked[] {
  const closed = state.status === 'ended' ? closedQuestions(state) : []
  return state.questions
    .filter(({ turns, isWarmUp }) => turns.length > 0 && !isWarmUp)
    .map((question) => {
      const number = closed.indexOf(question) + 1
      return { ...pastQuestion(question), outcome: number > 0 ? outcomeOf(question, number, setup) : undefined }
    })
}

export const byLatestSat = (a: StoredSummary, b: StoredSummary): number =>
  Number(a.satAt < b.satAt) - Number(a.satAt > b.satAt)

export function attemptsIn(summary: StoredSummary): Attempt[] {
  const { id: interviewId, satAt: at, examiner, targetId } = summary
  const isRetry = summary.practice === 'retry'
  return summary.asked.flatMap(({ topic, text, claim, requirement, source, outcome }) =>
    outcome
      ? { topic, text, claim, requirement, source, interviewId, at, examiner, isRetry, targetId, ...outcome }
      : [],
  )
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
    practice: practiceOf(setup),
    answered: closedQuestions(state).length,
    questionCount: setup.options.questionCount,
    overall: state.status === 'ended' ? overall : null,
    complete,
    asked: askedIn(interview),
    satAt: state.endedAt ?? createdAt,
    targetId: targetOf(setup),
    scorer: state.status === 'ended' ? scorerOf(interview) : null,
  }
}
