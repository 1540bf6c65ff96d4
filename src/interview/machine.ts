// The rules of an interview, as pure functions from one state to the next. A model suggests; this decides.
import type { Assessment } from '../examiner/assess.ts'
import type { Move } from '../examiner/examiner.ts'
import type { KeyPoint, WrittenQuestion } from '../examiner/question.ts'
import type { ProblemRecord } from '../problem.ts'
import {
  closedQuestions,
  laterQuestions,
  liveQuestions,
  openQuestion,
  positionOf,
  type Question,
  type State,
} from './interview.ts'
import type { Options } from './options.ts'
import { mayBeQuestion } from './requests.ts'

const warmUps = {
  en: {
    topic: 'Warm-up',
    text: 'To warm up, tell me a little about yourself and why this job. This one is not scored.',
    probe: 'What are you working on now?',
  },
  zh: {
    topic: '热身',
    text: '先热个身：请简单介绍一下自己，以及为什么想应聘这个岗位。这一题不计分。',
    probe: '你目前在做什么？',
  },
}

export const planned = (written: WrittenQuestion): Question => ({
  ...written,
  stage: 'planned',
  isWarmUp: false,
  turns: [],
  assessment: null,
})

export function startingState(options: Options): State {
  const { topic, text, probe } = warmUps[options.language]
  const keyPoints = [{ text: topic, probe }]
  const warmUp = planned({
    kind: 'behavioural',
    topic,
    text,
    claim: null,
    requirement: null,
    source: null,
    keyPoints,
    deeper: null,
  })
  const state: State = {
    status: 'active',
    questions: options.warmUp ? [{ ...warmUp, isWarmUp: true }] : [],
    awaiting: null,
    questionerProblem: null,
    proberProblem: null,
    isReportSaved: false,
  }
  advance(state, options)
  return state
}

/** Asks the next question if none is open and one is ready, or ends the interview after the last. */
export function advance(state: State, options: Options): void {
  if (state.status === 'ended' || openQuestion(state)) return
  if (closedQuestions(state).length >= options.questionCount) {
    state.status = 'ended'
    return
  }
  const next = state.questions.find(({ stage }) => stage === 'planned')
  if (!next) return
  next.stage = 'open'
  next.turns.push({ role: 'interviewer', kind: 'question', text: next.text })
}

/** Whatever was answered counts, however the question is left. */
export function close(state: State, question: Question, unanswered: 'skipped' | 'dropped'): void {
  question.stage = question.turns.some(({ kind }) => kind === 'answer') ? 'answered' : unanswered
  if (state.awaiting) question.wasCutShort = true
  // Work that failed while the candidate was typing gets another try now that it is needed.
  question.assessment = null
  state.questionerProblem = null
  state.proberProblem = null
  state.awaiting = null
}

/** What the examiner has finished. `position` and `index` say what it was working from. */
export type Result =
  | { type: 'questions'; questions: WrittenQuestion[] }
  | { type: 'questioner-failed'; problem: ProblemRecord }
  | { type: 'move'; position: number; move: Move; covered: number | null }
  | { type: 'prober-failed'; position: number; problem: ProblemRecord }
  | { type: 'key-points'; index: number; keyPoints: KeyPoint[] }
  | { type: 'assessment'; index: number; assessment: Assessment }
  | { type: 'report-saved' }

function addQuestions(state: State, options: Options, written: WrittenQuestion[]): void {
  if (state.status === 'ended') return
  for (const question of written) {
    const isNew = state.questions.every(({ text }) => text !== question.text)
    if (isNew && liveQuestions(state).length <= options.questionCount) state.questions.push(planned(question))
  }
  advance(state, options)
}

function makeMove(state: State, options: Options, question: Question, move: Move, covered: number | null): void {
  const last = question.turns.at(-1)
  state.awaiting = null
  if (move.type === 'next') {
    const later = state.questions[covered ?? -1]
    const hasSpare = liveQuestions(state).length > options.questionCount
    if (later && !later.isCore && hasSpare && laterQuestions(state, options).includes(later)) later.stage = 'dropped'
    close(state, question, 'skipped')
    advance(state, options)
    return
  }
  // An answer is never struck from the record on a model's word alone.
  const isClarification = move.type === 'clarification' && last && (last.kind === 'request' || mayBeQuestion(last.text))
  if (isClarification) last.kind = 'request'
  question.turns.push({ role: 'interviewer', kind: isClarification ? 'clarification' : 'follow-up', text: move.text })
}

/** A result that has been overtaken, by the candidate or by another process, changes nothing. */
export function withResult(before: State, options: Options, result: Result): State {
  const state = structuredClone(before)
  const open = openQuestion(state)
  const isAwaited = 'position' in result && state.awaiting !== null && result.position === positionOf(state)
  const question = 'index' in result ? state.questions[result.index] : undefined
  switch (result.type) {
    case 'questions':
      addQuestions(state, options, result.questions)
      break
    case 'questioner-failed':
      state.questionerProblem = result.problem
      break
    case 'move':
      if (isAwaited && open) makeMove(state, options, open, result.move, result.covered)
      break
    case 'prober-failed':
      if (isAwaited) state.proberProblem = result.problem
      break
    case 'key-points':
      if (question) question.keyPoints ??= result.keyPoints
      break
    case 'assessment':
      if (question && question.assessment?.status !== 'scored') {
        question.assessment = result.assessment
        state.isReportSaved = false
      }
      break
    case 'report-saved':
      state.isReportSaved = true
  }
  return state
}
