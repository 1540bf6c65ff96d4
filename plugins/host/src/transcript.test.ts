import { expect, test } from 'vitest'
import { outcomeOf, transcriptOf } from './transcript.ts'

const log = (...events) => events.map(([type, data], seq) => ({ type, data, seq, time: seq }))

test('reads a tool result both wrapped in a user message and as a message of its own', () => {
  const result = { content: [{ type: 'text', text: 'No such file' }], isError: true }
  const events = log(
    ['tool/result', { message: { role: 'user', content: [result] } }],
    ['tool/result', { message: { role: 'tool', ...result } }],
  )
  expect(transcriptOf(events).items).toMatchObject(Array(2).fill({ kind: 'tool_error', text: 'No such file' }))
})

test.each([
  [{ kind: 'completed' }, 'finished'],
  [{ kind: 'max-tokens' }, 'failed'],
  [{ kind: 'aborted', reason: { kind: 'user' } }, 'stopped'],
  [{ kind: 'aborted', reason: { kind: 'disposed' } }, 'cut-off'],
  [{ kind: 'interrupted' }, 'cut-off'],
])('a turn that ends with %j is %s', (reason, end) => {
  expect(outcomeOf(log(['turn/end', { reason }])).end).toBe(end)
})
