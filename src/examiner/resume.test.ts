import { expect, test } from 'vitest'
import { readResume } from './resume.ts'

test('a claim says what was done: wishes, self-praise, lists and courses are none', () => {
  const resume = `Priya Nair
Summary
Registered nurse with seven years in acute medicine, now looking for a ward management post.
Hard-working and reliable, with a real passion for the care of patients.
Experience
- Coordinate the unit as the nurse in charge on most night shifts
Education
- Led a student audit of hand washing on three wards
- 主修课程：护理管理学、内科护理学、外科护理学、急危重症护理学
Skills
Ventilation, venepuncture, cannulation, e-rostering, Datix.
References
Available on request from my current and previous line managers.`
  const { claims } = readResume(resume, { title: 'Ward Manager', requirements: [] })
  expect(claims.map(({ text }) => text).toSorted()).toEqual([
    'Coordinate the unit as the nurse in charge on most night shifts',
    'Led a student audit of hand washing on three wards',
  ])
})
