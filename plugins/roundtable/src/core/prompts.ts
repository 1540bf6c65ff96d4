// What each speaker is shown. Stable text comes first, for a server's prefix cache, and no turn
// exceeds `contextChars`: only what was said is shortened, never the topic or the task.
import { fit } from './fit.ts'
import type { Table } from './table.ts'
import type { Phase, Remark, Seat } from './types.ts'

export interface Prompt {
  system: string
  prompt: string
}

/** Characters that each seat must be able to get across, its label included. */
const LEAST_PER_REMARK = 120
const SEPARATOR = '\n\n'

function compose(table: Table, system: string, heard: readonly Remark[], task: string): Prompt {
  const { wording } = table
  const labels = heard.map(({ seat, phase, stance, verdict }) => {
    const position = verdict ? wording.verdicts[verdict] : wording.stances[stance ?? 'unstated']
    return `${seat} (${phase}, ${position}): `
  })
  const withTexts = (texts: string[]) => {
    const remarks = labels.map((label, index) => label + (texts[index] ?? ''))
    const record = remarks.length > 0 ? [`${wording.soFar}:`, ...remarks] : []
    return [`${wording.topic}: ${table.topic}`, ...record, task].join(SEPARATOR)
  }
  const room = table.contextChars - system.length - withTexts([]).length
  // Only labels are left to drop, and the oldest matter least.
  if (room < 0 && heard.length > 0) return compose(table, system, heard.slice(1), task)
  const texts = heard.map(({ text }) => text)
  return { system, prompt: withTexts(fit(texts, room)) }
}

export function seatPrompt(table: Table, seat: Seat, phase: Phase, heard: readonly Remark[]): Prompt {
  const { seatRole, seatTask } = table.wording
  return compose(table, `${seatRole(seat.id)} ${seat.persona}`, heard, `[${phase.id}] ${phase.brief} ${seatTask}`)
}

export function moderatorPrompt(table: Table, phase: Phase, heard: readonly Remark[], again: boolean): Prompt {
  const { moderatorRole, finalTask, interimTask, verdictTask, askAgain } = table.wording
  const summing = phase === table.phases.at(-1) ? finalTask : interimTask
  const task = [`[${phase.id}]`, summing, verdictTask, ...(again ? [askAgain] : [])].join(' ')
  return compose(table, `${moderatorRole} ${table.moderatorPersona}`, heard, task)
}

/** Refuses, before any model call, a table whose fixed text would crowd out what the seats say. */
export function requireRoom(table: Table): void {
  const bare = table.phases.flatMap((phase) => [
    moderatorPrompt(table, phase, [], true),
    ...table.seats.map((seat) => seatPrompt(table, seat, phase, [])),
  ])
  const fixed = Math.max(...bare.map(({ system, prompt }) => system.length + prompt.length))
  const remarks = table.seats.length * table.roundsPerPhase + 1
  const excess = fixed + remarks * LEAST_PER_REMARK - table.contextChars
  if (excess > 0) {
    throw new Error(
      `The topic and personas leave the seats no room in a context of ${table.contextChars} characters. ` +
        `Shorten them by ${excess} characters, or raise contextChars.`,
    )
  }
}
