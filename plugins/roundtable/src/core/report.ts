// The report is put together by code, so that no dissent depends on the moderator repeating it.
import { fit } from './fit.ts'
import { MODERATOR } from './limits.ts'
import type { Table } from './table.ts'
import type { Dissent, Remark, RoundtableResult, Verdict } from './types.ts'

type Minutes = Pick<RoundtableResult, 'transcript' | 'failures' | 'revisions'>

/** Characters that the items under one heading share. */
const SECTION_CHARS = 16_000

function dissentOf(seat: string, transcript: readonly Remark[]): Dissent[] {
  const remarks = transcript.filter((remark) => remark.seat === seat)
  const lastSupport = remarks.findLastIndex(({ stance }) => stance === 'support')
  const objections = remarks.flatMap(({ phase, round, text, stance }, index) =>
    stance === 'object' ? { seat, phase, round, text, standing: index > lastSupport } : [],
  )
  // One that is repeated word for word counts once.
  return [...new Map(objections.map((objection) => [objection.text, objection])).values()]
}

function section(title: string, items: string[]): string {
  if (items.length === 0) return ''
  return [`### ${title}`, ...fit(items, SECTION_CHARS).map((item) => `- ${item.replaceAll('\n', '\n  ')}`)].join('\n')
}

export function conclude(table: Table, minutes: Minutes, verdict: Verdict, lastPhase: string): RoundtableResult {
  const { wording, seats, topic } = table
  const { transcript, failures } = minutes
  const lastWordOf = (id: string) => transcript.findLast(({ seat }) => seat === id)
  const summary = lastWordOf(MODERATOR)?.text ?? ''
  const dissent = seats.flatMap(({ id }) => dissentOf(id, transcript))

  const item = (seat: string, phase: string, text: string, note?: string) =>
    `**${wording.nameOf(seat)}** (${wording.nameOf(phase)}${note ? `, ${note}` : ''}): ${text}`
  const objections = dissent.map(({ seat, phase, text, standing }) =>
    item(seat, phase, text, standing ? undefined : wording.withdrawn),
  )
  const positions = seats
    .flatMap(({ id }) => lastWordOf(id) ?? [])
    .filter(({ stance }) => stance !== 'object')
    .map(({ seat, phase, stance = 'unstated', text }) => item(seat, phase, text, wording.stances[stance]))
  const failed = failures.map(({ seat, phase, cause }) => item(seat, phase, cause))

  const parts = [
    `## ${wording.verdict}: ${wording.verdicts[verdict]}`,
    wording.endings[verdict](wording.nameOf(lastPhase)),
    summary,
    section(wording.dissent, objections),
    section(wording.positions, positions),
    section(wording.failures, failed),
  ]
  return { topic, verdict, summary, report: parts.filter(Boolean).join('\n\n'), dissent, ...minutes }
}
