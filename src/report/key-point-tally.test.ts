import { expect, test } from 'vitest'
import { keyPointTally } from './key-point-tally.ts'

const points = (...verdicts) => verdicts.map((verdict) => ({ type: 'key-point', verdict }))

test('counts the key points that were met among those assessed, and no other finding', () => {
  const findings = [...points('met', 'partly', 'absent', 'wrong', 'not_assessed'), { type: 'claim', verdict: 'met' }]
  expect(keyPointTally(findings)).toEqual({ met: 1, total: 4 })
  expect(keyPointTally(points('not_assessed'))).toBeNull()
})
