import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Problem } from '../problem.ts'
import { withAction } from './actions.ts'
import { closedQuestions, followUpsIn, openQuestion, positionOf } from './interview.ts'
import { startingState, withResult } from './machine.ts'
import { optionsSchema } from './options.ts'
import { pendingTasks } from './tasks.ts'

const options = optionsSchema.parse({ language: 'en', questionCount: 3 })
const written = (text) => ({
  kind: 'knowledge',
  topic: text,
  text,
  claim: null,
  requirement: null,
  source: null,
  keyPoints: [],
  deeper: null,
})
const started = () =>
  withResult(startingState(options), options, { type: 'questions', questions: ['a', 'b', 'c', 'spare'].map(written) })
const answer = (state, text) => withAction(state, options, { type: 'answer', text, position: positionOf(state) })
const move = (state, made, covered = null) =>
  withResult(state, options, { type: 'move', position: positionOf(state), move: made, covered })
const kindsOf = (question) => question.turns.map(({ kind }) => kind)

const step = fc.oneof(
  fc.record({
    type: fc.constant('answer'),
    text: fc.constantFrom('An index.', "I don't know", 'Do you mean reads?', 'pause', '下一题', 'Why?'),
    lag: fc.nat(1),
  }),
  fc.record({ type: fc.constantFrom('skip', 'rephrase'), lag: fc.nat(1) }),
  fc.record({ type: fc.constantFrom('pause', 'resume', 'retry') }),
  fc.record({
    made: fc.constantFrom('follow-up', 'clarification', 'next'),
    covered: fc.option(fc.nat(4)),
    lag: fc.nat(1),
  }),
  fc.record({ question: fc.string({ minLength: 1, maxLength: 2 }) }),
)

function take(state, { lag = 0, made, covered, question, ...action }) {
  const position = positionOf(state) - lag
  if (question) return withResult(state, options, { type: 'questions', questions: [written(question)] })
  if (made)
    return withResult(state, options, { type: 'move', position, move: { type: made, text: 'And then?' }, covered })
  try {
    return withAction(state, options, { ...action, position })
  } catch (error) {
    if (error instanceof Problem) return state
    throw error
  }
}

test('whatever a candidate and a model do, no turn is lost, the limits hold and the interview can go on', async () => {
  await fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 80 }), (steps) => {
      let state = startingState(options)
      for (const next of steps) {
        const before = state.questions.flatMap(({ turns }) => turns.map(({ text }) => text))
        state = take(state, next)
        expect(state.questions.flatMap(({ turns }) => turns.map(({ text }) => text)).slice(0, before.length)).toEqual(
          before,
        )
        expect(Math.max(0, ...state.questions.map(followUpsIn))).toBeLessThanOrEqual(2)
        expect(closedQuestions(state).length).toBeLessThanOrEqual(3)
        const isCandidatesTurn = openQuestion(state) !== undefined && state.awaiting === null
        expect(isCandidatesTurn || pendingTasks({ setup: { options }, state }).length > 0).toBe(true)
      }
    }),
  )
})

test('a prober that never stops asking gets two follow-ups', () => {
  let state = started()
  for (const text of ['One.', 'Two.', 'Three.']) state = move(answer(state, text), { type: 'follow-up', text: 'More?' })
  expect(kindsOf(state.questions[0])).toEqual(['question', 'answer', 'follow-up', 'answer', 'follow-up', 'answer'])
  expect(openQuestion(state).text).toBe('b')
})

test('an answer sent twice counts once, and one from a stale tab is refused', () => {
  const sent = { type: 'answer', text: 'An index.', position: 1 }
  const state = move(withAction(started(), options, sent), { type: 'next' })
  expect(withAction(state, options, sent)).toEqual(state)
  expect(() => withAction(state, options, { ...sent, text: 'A cache.' })).toThrow('moved on')
})

test('a message after the end is refused, and says so', () => {
  const state = withAction(started(), options, { type: 'end' })
  expect(() => answer(state, 'One more thing.')).toThrow('This interview has ended')
})

test('"I don\'t know" gets one easier follow-up, and no second', () => {
  const asked = answer(started(), "I don't know")
  expect(asked.awaiting).toBe('easier')
  expect(answer(move(asked, { type: 'follow-up', text: 'Easier?' }), '不知道').questions[0].stage).toBe('answered')
})

test('a model cannot strike an answer from the record by calling it a question', () => {
  const clarification = { type: 'clarification', text: 'I mean reads.' }
  expect(kindsOf(move(answer(started(), 'An index.'), clarification).questions[0])).toEqual([
    'question',
    'answer',
    'follow-up',
  ])
  expect(kindsOf(move(answer(started(), 'Reads or writes?'), clarification).questions[0])).toEqual([
    'question',
    'request',
    'clarification',
  ])
})

test('a later question that was already answered gives way to the spare, once', () => {
  let state = move(answer(started(), 'Both at once.'), { type: 'next' }, 1)
  state = move(answer(state, 'Again.'), { type: 'next' }, 3)
  expect(state.questions.map(({ stage }) => stage)).toEqual(['answered', 'dropped', 'answered', 'open'])
})

test('skipping a follow-up keeps the answer that came before it', () => {
  const state = answer(move(answer(started(), 'An index.'), { type: 'follow-up', text: 'Why?' }), 'skip')
  expect(state.questions[0].stage).toBe('answered')
})
