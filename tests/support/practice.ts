// Answers for whatever the built-in examiner asks, and a way to let days pass.
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { readAngles, readBank } from '../../src/examiner/builtin/bank.ts'
import { goodAnswer } from './engine.ts'

export const weakAnswer = 'We mostly muddled through, and it seemed fine to everyone.'

/** A story with figures and an outcome, and a sentence for each of the question's key points. */
export function strongAnswerTo(question: string): string {
  const wording = [...readBank(), ...readAngles()]
    .map(({ en }) => en)
    .find((one) => one.question.split('{quote}').every((part) => question.includes(part)))
  if (!wording) throw new Error(`Not a built-in question: ${question}`)
  const points = wording.keyPoints.map(({ cues = [] }) => `For that part of the work it was ${cues[0]}.`)
  return [goodAnswer, ...points].join(' ')
}

/** Moves every stored interview into the past. */
export function letDaysPass(home: string, days: number): void {
  const db = new DatabaseSync(join(home, 'viva.db'), { timeout: 5000 })
  const earlier = `strftime('%Y-%m-%dT%H:%M:%fZ', created_at, '-${days} days')`
  db.exec(`update interviews set created_at = ${earlier}, summary = json_set(summary, '$.createdAt', ${earlier})`)
  db.close()
}
