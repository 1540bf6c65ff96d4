import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { bareTitle, outranks, roles, titleFor } from './roles.ts'
import { appoint, dismiss, ensureMember, memberOf, teamOf } from './roster.ts'
import { emptyState } from './state.ts'

test('whatever is tried, everybody reports upwards to the one leader, and directors need four tiers', async () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'e')
  const move = fc.record({
    id,
    role: fc.constantFrom(...roles, 'dismissed'),
    superior: fc.oneof(id, fc.constant('top')),
  })
  await fc.assert(
    fc.property(fc.array(move, { maxLength: 40, size: 'max' }), fc.boolean(), (moves, allowFourTier) => {
      const state = emptyState()
      ensureMember(state, { id: 'top', title: 'top', language: 'en' })
      const attempt = (next) => {
        try {
          return next.role === 'dismissed'
            ? dismiss(state, next.id)
            : appoint(state, { ...next, title: '' }, allowFourTier)
        } catch (refusal) {
          return refusal
        }
      }
      moves.forEach(attempt)
      const [, ...others] = state.members
      expect(others.filter(({ role, superior }) => !outranks(memberOf(state, superior).role, role))).toEqual([])
      expect(teamOf(state, 'top')).toHaveLength(state.members.length)
      expect(allowFourTier || others.every(({ role }) => role !== 'director')).toBe(true)
    }),
  )
})

test('four tiers can be built when they are allowed', () => {
  const state = emptyState()
  ensureMember(state, { id: 'leader', title: '', language: 'en' })
  for (const [index, role] of roles.slice(1).entries()) {
    appoint(state, { id: role, role, title: '', superior: roles[index] }, true)
  }
  expect(teamOf(state, 'worker').map(({ role }) => role)).toEqual(roles)
})

test.each(['总监｜Plan', '经理|Plan', '▲ manager｜Plan', 'Worker | Plan', '★ 队长｜○ worker｜Plan', ' \n队长｜Plan'])(
  'the title %j loses its imitation of a role',
  (title) => {
    expect(titleFor('worker', bareTitle(title), 'en')).toBe('○ worker｜Plan')
  },
)
