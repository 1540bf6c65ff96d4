import { expect, test } from 'vitest'
import { z } from 'zod'
import { questionKinds } from '../../scoring/question-kind.ts'
import { detectLanguage, languages } from '../../text/language.ts'
import { bareText } from '../../text/plain.ts'
import { seniorities } from '../choices.ts'
import { readAngles, readBank } from './bank.ts'
import { findCue } from './cues.ts'
import { readReviews } from './library-questions.ts'
import { namesPhrase } from './names-phrase.ts'
import { readSubjects } from './subject.ts'

const text = z.string().trim().min(1)
const wording = z.strictObject({
  topic: text,
  question: text,
  followUp: text,
  keyPoints: z.array(z.strictObject({ text, cues: z.array(text).min(1), probe: text })).min(2),
})
const bilingual = z.strictObject({ en: wording, zh: wording })
const all = [...readBank(), ...readAngles(), ...readReviews()]

test('the bank holds at least 200 distinct, well-formed questions for every level', () => {
  const entry = bilingual.extend({
    id: text,
    track: text,
    kind: z.enum(questionKinds),
    seniority: z.array(z.enum(seniorities)).min(1),
    tags: z.array(text).min(1),
    needs: z.array(text.lowercase()).min(1).optional(),
  })
  const bank = z.array(entry).min(200).parse(readBank())
  for (const keyOf of [({ id }) => id, ({ en }) => bareText(en.question), ({ zh }) => bareText(zh.question)]) {
    expect(new Set(bank.map(keyOf)).size).toBe(bank.length)
  }
  for (const level of seniorities)
    expect(bank.filter(({ seniority }) => seniority.includes(level)).length).toBeGreaterThan(40)
})

test('each angle has one place for its quote', () => {
  const angles = z
    .array(bilingual.extend({ id: text, about: z.enum(['figure', 'people', 'claim', 'requirement']) }))
    .parse(readAngles())
  expect(new Set(angles.map(({ id }) => id)).size).toBe(angles.length)
  for (const { en, zh } of angles)
    expect([en, zh].map(({ question }) => question.split('{quote}').length)).toEqual([2, 2])
})

test('each subject has lists in both languages, with no empty entry', () => {
  const list = z.string().regex(/^[^,，\s][^,，]*(?:, [^,，\s][^,，]*)*$/)
  const lists = z.strictObject({ names: list, signs: list })
  expect(z.array(z.strictObject({ id: text, en: lists, zh: lists })).safeParse(readSubjects()).error).toBeUndefined()
})

test('both languages are what they say, and have as many key points', () => {
  const uneven = all.filter(({ en, zh }) => en.keyPoints.length !== zh.keyPoints.length)
  const mislabelled = all.flatMap((entry) =>
    languages
      .filter((language) => detectLanguage(entry[language].question) !== language)
      .map((language) => entry[language].question),
  )
  expect([...uneven, ...mislabelled]).toEqual([])
})

test('no question holds a cue of its own key points', () => {
  const given = all
    .flatMap(({ en, zh }) => [en, zh])
    .flatMap(({ question, keyPoints }) =>
      keyPoints
        .flatMap(({ cues }) => cues)
        .filter((cue) => findCue([cue], [question]).length > 0)
        .map((cue) => `${cue}: ${question}`),
    )
  expect(given).toEqual([])
})

test.each([
  ['go', 'Services in Go and Rust', true],
  ['go', '熟悉Go语言', true],
  ['go', 'You go where the work is', false],
  ['go', 'Go the extra mile on our Go-to-market plan', false],
  ['react', 'React to incidents', false],
  ['java', 'JavaScript', false],
  ['java', '精通Java8', true],
  ['spring boot', 'Spring-Boot services', true],
  ['spring boot', 'A boot camp in the spring', false],
  ['node.js', 'A node in a JS graph', false],
  ['流处理', '实时流处理', true],
])('a need for %s is met by %j: %s', (need, line, isMet) => {
  expect(namesPhrase(line, need)).toBe(isMet)
})
