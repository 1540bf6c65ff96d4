// The report is put together by code, so that no dissent depends on the moderator repeating it.
import { MODERATOR } from './limits.ts'
import type { Table } from './table.ts'
import type { Dissent, Remark, RoundtableResult, Verdict } from './types.ts'

type Minutes = Pick<RoundtableResult, 'transcript' | 'failures' | 'revisions'>

function dissentOf(seat: string, transcript: readonly Remark[]): Dissent[] {
  const stated = transcript.filter((remark) => remark.seat === seat && remark.stance !== 'unstated')
  const objection = stated.findLast(({ stance }) => stance === 'object')
  if (!objection) return []
  const { phase, round, text } = objection
  return [{ seat, phase, round, text, standing: objection === stated.at(-1) }]
}

function section(title: string, items: string[]): string {
  if (items.length === 0) return ''
  return [`### ${title}`, ...items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`)].join('\n')
}

export function conclude(table: Table, minutes: Minutes, verdict: Verdict, lastPhase: string): RoundtableResult {
  const { wording, seats, topic } = table
  const { transcript, failures } = minutes
  const lastWordOf = (id: string) => transcript.findLast(({ seat }) => seat === id)
  const summary = lastWordOf(MODERATOR)?.text ?? ''
  const dissent = seats.flatMap(({ id }) => dissentOf(id, transcript))

  const objections = dissent.map(({ seat, phase, text, standing }) => {
    const when = standing ? phase : `${phase}, ${wording.withdrawn}`
    return `**${seat}** (${when}): ${text}`
  })
  const positions = seats
    .flatMap(({ id }) => lastWordOf(id) ?? [])
    .filter(({ stance }) => stance !== 'object')
    .map(({ seat, phase, stance = 'unstated', text }) => `**${seat}** (${phase}, ${wording.stances[stance]}): ${text}`)
  const failed = failures.map(({ seat, phase, cause }) => `**${seat}** (${phase}): ${cause}`)

  const parts = [
    `## ${wording.verdict}: ${wording.verdicts[verdict]}`,
    wording.endings[verdict](lastPhase),
    summary,
    section(wording.dissent, objections),
    section(wording.positions, positions),
    section(wording.failures, failed),
  ]
  return { topic, verdict, summary, report: parts.filter(Boolean).join('\n\n'), dissent, ...minutes }
}
