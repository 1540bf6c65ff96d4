import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { calendarIn, dateOfDay } from './days.ts'
import { dueDay } from './schedule.ts'

const at = (day) => `${dateOfDay(day)}T12:00:00.000Z`
const calendarOn = (day) => calendarIn('UTC', new Date(at(day)))

/** Each attempt is [day, score, help]. The first was in an interview, and the rest are retries. */
function dueAfter(attempts, interviewDay = null, today = attempts.at(-1)[0]) {
  const reviews = attempts.map(([day, score, assisted = null], index) => ({
    at: at(day),
    score,
    assisted,
    isMismatch: false,
    isRetry: index > 0,
  }))
  return dueDay(reviews.toReversed(), calendarOn(today), interviewDay)
}

test('only a question that has been weak comes back, at first at once', () => {
  expect(dueAfter([[0, 75]])).toBeNull()
  expect(dueAfter([[0, 74]])).toBe(0)
})

test('intervals grow with each success, and a failure or help shortens them', () => {
  const attempts = [
    [0, 20],
    [0, 90],
  ]
  const intervals = []
  for (let count = 0; count < 4; count++) {
    const due = dueAfter(attempts)
    intervals.push(due - attempts.at(-1)[0])
    attempts.push([due, 90])
  }
  expect(intervals[0]).toBe(1)
  expect(intervals).toEqual([...new Set(intervals)].toSorted((a, b) => a - b))
  const [day] = attempts.pop()
  const [alone, hinted, shown, failed] = [[90], [90, 'hint'], [90, 'reference'], [10]].map((last) =>
    dueAfter([...attempts, [day, ...last]]),
  )
  expect(alone).toBeGreaterThan(hinted)
  expect(hinted).toBeGreaterThan(shown)
  expect(shown).toBe(failed)
})

test('cramming on one day earns no longer interval', () => {
  expect(dueAfter([[0, 20], ...Array.from({ length: 8 }, () => [0, 100])])).toBe(1)
})

test('every question comes back before the interview, and a date never delays one', async () => {
  const attempt = fc.tuple(fc.nat(20), fc.nat(100), fc.constantFrom(null, 'hint', 'reference'))
  await fc.assert(
    fc.property(fc.array(attempt, { minLength: 1, maxLength: 30 }), fc.integer({ min: 2, max: 30 }), (steps, ahead) => {
      let day = 0
      const attempts = [[0, 0], ...steps.map(([gap, ...rest]) => [(day += gap), ...rest])]
      const due = dueAfter(attempts, day + ahead)
      expect(due).toBeGreaterThan(day)
      expect(due).toBeLessThan(day + ahead)
      expect(due).toBeLessThanOrEqual(dueAfter(attempts))
      expect(dueAfter(attempts, day + ahead, day + ahead + 1)).toBe(dueAfter(attempts))
    }),
  )
})

test("a day is the user's own", () => {
  const now = new Date('2027-01-04T17:00:00Z')
  expect(['Asia/Shanghai', 'America/Los_Angeles'].map((zone) => dateOfDay(calendarIn(zone, now).today))).toEqual([
    '2027-01-05',
    '2027-01-04',
  ])
  expect(() => calendarIn('Mars/Olympus')).toThrow('time zone')
})
