// What the candidate does, as pure functions from one state to the next.
import { limits } from '../examiner/choices.ts'
import { Problem } from '../problem.ts'
import { isDontKnow } from '../scoring/empty-talk.ts'
import { giveHelp, helpIn } from './help.ts'
import { followUpsIn, openQuestion, positionOf, type Question, type State } from './interview.ts'
import { advance, close } from './machine.ts'
import type { Action, Options } from './options.ts'
import { alreadyEnded, outOfTurn, tooLong } from './problems.ts'
import { asksAboutQuestion, asksForHint, requestIn, type Request } from './requests.ts'

const buttonWords = { skip: { en: 'Skip', zh: '跳过' }, rephrase: { en: 'Please rephrase', zh: '请换个说法' } }

function grant(state: State, options: Options, request: Request): void {
  const question = openQuestion(state)
  state.status = request === 'pause' ? 'paused' : request === 'end' ? 'ended' : 'active'
  if (request === 'rephrase') state.awaiting = 'rephrase'
  if (question && request === 'skip') close(state, question, 'skipped')
  if (question && request === 'end') close(state, question, 'dropped')
  advance(state, options)
}

function takeAnswer(state: State, options: Options, question: Question, text: string): void {
  const gaveUpBefore = question.turns.some((turn) => turn.kind === 'answer' && isDontKnow(turn.text))
  const givesUp = isDontKnow(text)
  question.turns.push({ role: 'candidate', kind: 'answer', text })
  const isOutOfFollowUps = followUpsIn(question) >= (options.followUpLimit ?? limits.followUps)
  if (question.isWarmUp || isOutOfFollowUps || (givesUp && gaveUpBefore)) {
    close(state, question, 'skipped')
    advance(state, options)
  } else {
    state.awaiting = givesUp ? 'easier' : 'probe'
  }
}

function retry(state: State): void {
  state.questionerProblem = null
  state.proberProblem = null
  for (const question of state.questions) if (question.assessment?.status === 'unscored') question.assessment = null
}

function checkAnswer(text: string): void {
  if (text.length > limits.answer) throw tooLong({ en: 'The answer', zh: '回答' }, limits.answer)
  if (text.trim() !== '') return
  throw new Problem('empty-answer', {
    en: 'The answer is empty. Type one, or skip the question.',
    zh: '回答为空。请输入回答，或跳过这道题。',
  })
}

const takesTurn = (action: Action): action is Extract<Action, { position: number }> =>
  action.type === 'answer' || action.type in buttonWords

export function withAction(before: State, options: Options, action: Action): State {
  const state = structuredClone(before)
  if (!takesTurn(action)) {
    if (action.type === 'retry') retry(state)
    else if (action.type === 'hint' || action.type === 'reference') giveHelp(state, action.type)
    else if (state.status !== 'ended') grant(state, options, action.type)
    else if (action.type !== 'end') throw alreadyEnded()
    return state
  }

  const text = action.type === 'answer' ? action.text : buttonWords[action.type][options.language]
  checkAnswer(text)
  // A client that never saw the reply sends the same thing again.
  const taken = state.questions.flatMap(({ turns }) => turns)[action.position]
  if (taken?.role === 'candidate' && taken.text === text) return state
  if (state.status === 'ended') throw alreadyEnded()

  const question = openQuestion(state)
  const request = action.type === 'answer' ? requestIn(text) : action.type
  const mayInterrupt = request === 'skip' || request === 'end'
  if (!question || action.position !== positionOf(state) || (state.awaiting && !mayInterrupt)) throw outOfTurn()

  state.status = 'active'
  if (request || asksAboutQuestion(text)) {
    question.turns.push({ role: 'candidate', kind: 'request', text })
    if (request === 'rephrase' && asksForHint(text) && helpIn(state)?.isReady) giveHelp(state, 'hint')
    if (request) grant(state, options, request)
    else state.awaiting = 'clarify'
  } else {
    takeAnswer(state, options, question, text)
  }
  return state
}
