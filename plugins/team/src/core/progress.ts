// When a member owes its superior a report, and what the report says.
import type { TurnOutcome } from './host.ts'
import { clip, post, writeLetter } from './letters.ts'
import { reportWording, type ReportWords } from './report-wording.ts'
import { isBelow, memberOf, reportsOf, shownTitle } from './roster.ts'
import type { Letter, Member, State } from './state.ts'

/** Word from above starts work. So does a report from below, whose outcome has to travel up. */
export function noteProgress(draft: State, id: string, read: Letter[]): void {
  const member = memberOf(draft, id)
  if (!member?.superior) return
  const fromAbove = read.some(({ from }) => isBelow(draft, id, from))
  const fromBelow = member.progress !== 'asking' && read.some(({ kind }) => kind === 'report')
  if (fromAbove || fromBelow) member.progress = 'working'
}

/** A member that ended its turn to wait for a command or a subagent has its real result only now. */
export function noteBackgroundResult(draft: State, id: string): void {
  const member = memberOf(draft, id)
  if (member?.superior && member.progress === 'finished') member.progress = 'working'
}

export function owesReport({ progress }: Member): boolean {
  return progress === 'working' || progress === 'asking'
}

/** Its unread mail waits for the next wake, so nothing is to be expected of it until then. */
function isHalted({ progress }: Member): boolean {
  return progress === 'failed' || progress === 'stopped'
}

export function noteWoken(draft: State, id: string): void {
  const member = memberOf(draft, id)
  if (member && isHalted(member)) member.progress = 'idle'
}

/** Whether a report is still to come from somebody directly below. */
export function awaitsReports(state: State, id: string): boolean {
  const hasUnreadOrders = (report: Member) =>
    state.mail.some(({ from, to, batch }) => to === report.id && !batch && isBelow(state, to, from))
  return reportsOf(state, id).some(
    (report) => report.progress === 'working' || (!isHalted(report) && hasUnreadOrders(report)),
  )
}

/** Gives the superior, who now has mail. A report is exempt from the limits: there is one at most for each order. */
export function postReport(draft: State, member: Member, text: string): string | undefined {
  const superior = memberOf(draft, member.superior)
  if (!superior) return undefined
  const party = (one: Member) => ({ id: one.id, title: shownTitle(one) })
  post(draft, writeLetter('report', party(member), party(superior), text))
  return superior.id
}

const longestReply = 16_000

function replyText(text: string, words: ReportWords): string {
  if (text.length <= longestReply) return text || words.noReply
  return `${clip(text, longestReply)}\n${words.cutShort}`
}

function reportText({ end, text }: TurnOutcome, words: ReportWords): string {
  switch (end) {
    case 'finished':
      return words.finished(replyText(text, words))
    case 'failed':
      return words.failed(text)
    case 'stopped':
      return words.stopped
    case 'cut-off':
      return words.cutOff
  }
}

/** Reports the end of a member's work, once. Gives the superior if there was anything to tell it. */
export function reportOutcome(draft: State, id: string, outcome: TurnOutcome): string | undefined {
  const member = memberOf(draft, id)
  if (!member || !owesReport(member)) return undefined
  const isWaiting = member.progress === 'asking' || awaitsReports(draft, id)
  if (outcome.end === 'finished' && isWaiting) return undefined
  member.progress = outcome.end === 'cut-off' ? 'stopped' : outcome.end
  return postReport(draft, member, reportText(outcome, reportWording[member.language]))
}
