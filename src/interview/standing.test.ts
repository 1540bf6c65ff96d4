import { expect, test } from 'vitest'
import { standingsIn } from './standing.ts'

/** Attempts at one requirement, oldest first, as [time, question, score, the rest]. */
function standing(...attempts) {
  const stored = attempts.map(([at, text, score, rest]) => ({
    at: String(at),
    text,
    score,
    requirement: 'Redis and Kafka.',
    claim: null,
    examiner: 'model',
    assisted: null,
    isMismatch: false,
    isRetry: false,
    ...rest,
  }))
  const { status, evidence } = standingsIn(stored.toReversed())('requirement', 'redis and kafka')
  return [status, evidence?.score]
}
const retry = { isRetry: true }
const builtin = { examiner: 'builtin' }

test.each([
  ['nothing asked', [], ['untested', undefined]],
  [
    'a good answer beside a bad one',
    [
      [1, 'a', 30],
      [1, 'b', 90],
    ],
    ['weak', 30],
  ],
  [
    'the bad one mended',
    [
      [1, 'a', 30],
      [1, 'b', 90],
      [2, 'a', 80, retry],
    ],
    ['defended', 80],
  ],
  [
    'only the good one retried',
    [
      [1, 'a', 30],
      [1, 'b', 90],
      [2, 'b', 95, retry],
    ],
    ['weak', 30],
  ],
  [
    'a new question in a later interview',
    [
      [1, 'a', 30],
      [2, 'b', 90],
    ],
    ['defended', 90],
  ],
  [
    'the old question failed since',
    [
      [1, 'a', 30],
      [2, 'b', 90],
      [3, 'a', 40, retry],
    ],
    ['weak', 40],
  ],
  [
    'help',
    [
      [1, 'a', 30],
      [2, 'a', 100, { ...retry, assisted: 'hint' }],
    ],
    ['weak', 30],
  ],
  ['a contradiction of the résumé', [[1, 'a', 95, { isMismatch: true }]], ['weak', 95]],
  ['rules alone', [[1, 'a', 100, builtin]], ['covered', 100]],
  [
    'rules after a model was convinced',
    [
      [1, 'a', 80],
      [2, 'b', 100, builtin],
    ],
    ['defended', 80],
  ],
  [
    'rules after a model was not',
    [
      [1, 'a', 20],
      [2, 'b', 100, builtin],
    ],
    ['covered', 100],
  ],
])('%s', (_, attempts, expected) => {
  expect(standing(...attempts)).toEqual(expected)
})
