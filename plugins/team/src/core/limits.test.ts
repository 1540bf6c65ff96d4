import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { configSchema } from './config.ts'
import { post, writeLetter } from './letters.ts'
import { admit, noteMailRead, noteUserSpoke } from './limits.ts'
import { emptyState } from './state.ts'

/** Sends as the store does: a refusal leaves no trace. */
function office(settings = {}) {
  const config = configSchema.parse(settings)
  let state = emptyState()
  return {
    send(from, to, { text = 'hello', at = 0, kind = 'message' } = {}) {
      const draft = structuredClone(state)
      const letter = { ...writeLetter(kind, { id: from, title: from }, { id: to, title: to }, text), at }
      try {
        admit(draft, letter, config)
      } catch (error) {
        return error.message
      }
      post(draft, letter)
      state = draft
      return 'sent'
    },
    read(id) {
      state.mail = state.mail.filter(({ to }) => to !== id)
      noteMailRead(state, id)
    },
    userSpeaks: (id) => noteUserSpoke(state, id),
  }
}

/** Gives the number of hops before the guard stops a loop around `ring`. */
function hopsAround(ring, mail, perHop = 1) {
  for (let hop = 0; hop < 100; hop += 1) {
    const [from, to] = [ring[hop % ring.length], ring[(hop + 1) % ring.length]]
    mail.read(from)
    const results = Array.from({ length: perHop }, () =>
      mail.send(from, to, { kind: hop % 2 ? 'question' : 'message' }),
    )
    if (results.join().includes('like a loop')) return hop
  }
  return Infinity
}

test('the seventh message of an exchange is refused, also when each side sends two at a time', () => {
  expect([hopsAround(['a', 'b'], office()), hopsAround(['a', 'b'], office(), 2)]).toEqual([6, 6])
})

test('a ring of any size is stopped after six laps', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 1, max: 3 }), (size, perHop) => {
      const ring = Array.from({ length: size }, (_, index) => `member ${index}`)
      expect(hopsAround(ring, office({ rateLimitPerMinute: 100 }), perHop)).toBe(6 * size)
    }),
    { numRuns: 15 },
  )
})

test('a word from the user, or a quiet spell, ends a chain', () => {
  const mail = office()
  hopsAround(['a', 'b'], mail)
  mail.userSpeaks('a')
  expect(hopsAround(['a', 'b'], mail)).toBe(6)
  expect(mail.send('a', 'b', { at: 599_999 })).toContain('like a loop')
  expect(mail.send('a', 'b', { at: 600_000 })).toBe('sent')
})

test('the rate is per sender and slides, and a refused message uses none of it', () => {
  const mail = office({ rateLimitPerMinute: 2 })
  expect(mail.send('a', 'b', { text: ' \n' })).toContain('blank')
  expect([mail.send('a', 'b'), mail.send('a', 'c', { at: 30_000, kind: 'task' })]).toEqual(['sent', 'sent'])
  expect(mail.send('a', 'b', { at: 59_999, kind: 'question' })).toContain('2 messages a minute')
  expect([mail.send('b', 'c', { at: 59_999 }), mail.send('a', 'b', { at: 60_000 })]).toEqual(['sent', 'sent'])
})

test('size is counted in bytes, for one message and for a mailbox', () => {
  const mail = office({ maxMessageBytes: 6 })
  expect(mail.send('a', 'b', { text: '你好吗' })).toContain('9 bytes')
  const results = Array.from({ length: 5 }, () => mail.send('a', 'b', { text: '你好' }))
  expect(results).toEqual([...Array(4).fill('sent'), expect.stringContaining('is full')])
  mail.read('b')
  expect(mail.send('a', 'b')).toBe('sent')
})
