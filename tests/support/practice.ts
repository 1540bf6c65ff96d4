// Answers for whatever the built-in examiner asks, and a way to let days pass.
import { readAngles, readBank } from '../../src/examiner/builtin/bank.ts'
import { daysAfter } from '../../src/time.ts'
import type { Viva } from '../../src/viva.ts'

export const weakAnswer = 'We mostly muddled through, and it seemed fine to everyone.'

/** About none of the sample's claims, so that it may stand for any. */
const story =
  'At the time it kept timing out during sales. First I profiled it and found the bottleneck. ' +
  'Then I removed that step. We measured it on the dashboard, and complaints dropped from 85 to 12.'

/** A story with figures and an outcome, and a sentence for each of the question's key points. */
export function strongAnswerTo(question: string): string {
  const wording = [...readBank(), ...readAngles()]
    .map(({ en }) => en)
    .find((one) => one.question.split('{quote}').every((part) => question.includes(part)))
  if (!wording) throw new Error(`Not a built-in question: ${question}`)
  const points = wording.keyPoints.map(({ cues = [] }) => `For that part of the work it was ${cues[0]}.`)
  const quoted = /“(.+)”/.exec(question)?.[1]?.match(/\w+/g) ?? []
  const subject = quoted.toSorted((a, b) => b.length - a.length).slice(0, 1)
  return [story, ...subject.map((word) => `It was to do with ${word}.`), ...points].join(' ')
}

/** Moves every stored interview into the past. */
export async function letDaysPass({ storage: { db } }: Viva, days: number): Promise<void> {
  for (const row of await db.selectFrom('interviews').select(['id', 'created_at', 'revision', 'summary']).execute()) {
    const createdAt = daysAfter(row.created_at, -days)
    const before = JSON.parse(row.summary)
    const summary = JSON.stringify({ ...before, createdAt, satAt: daysAfter(before.satAt, -days) })
    await db
      .updateTable('interviews')
      .set({ created_at: createdAt, revision: row.revision + 1, summary })
      .where('id', '=', row.id)
      .execute()
  }
}
