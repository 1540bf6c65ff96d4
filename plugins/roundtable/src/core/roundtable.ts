// Runs a roundtable over a plain function for speaking. In each phase the seats speak at once and
// the moderator then rules, so five phases take ten model turns in sequence however many seats there are.
import { MODERATOR } from './limits.ts'
import type { TableOptions } from './options.ts'
import { moderatorPrompt, requireRoom, seatPrompt, type Prompt } from './prompts.ts'
import { conclude } from './report.ts'
import { setTable, type Table } from './table.ts'
import { readTag, withoutTags } from './tags.ts'
import type { Failure, Phase, Progress, Remark, RoundtableResult, Seat, Speak, Verdict } from './types.ts'

export interface RoundtableOptions extends TableOptions {
  /** Aborting rejects with the signal's reason, once every turn under way has ended. */
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

interface Meeting extends Pick<RoundtableOptions, 'signal' | 'onProgress'> {
  table: Table
  speak: Speak
  transcript: Remark[]
  failures: Failure[]
}

type Moment = Omit<Failure, 'cause'>

/** The reply, or nothing when the turn failed. An earlier reply never stands in for it. */
async function takeTurn(meeting: Meeting, moment: Moment, prompt: Prompt): Promise<string | undefined> {
  const { speak, signal } = meeting
  try {
    const reply = await speak({ speaker: moment.seat, ...prompt, signal })
    if (reply.trim() === '') throw new Error('The reply was empty.')
    return reply
  } catch (error) {
    if (signal?.aborted) return undefined
    const failure = { ...moment, cause: error instanceof Error ? error.message : String(error) }
    meeting.failures.push(failure)
    meeting.onProgress?.({ type: 'failure', failure })
    return undefined
  }
}

/** The moderator's latest ruling and each seat's latest remark, in the order spoken. */
function latestRemarks(transcript: readonly Remark[]): Remark[] {
  const latest = new Map(transcript.map((remark) => [remark.seat, remark]))
  return transcript.filter((remark) => latest.get(remark.seat) === remark)
}

/** What the moderator hears of a round: a remark for each seat, or word that the seat could not speak. */
async function holdRound(meeting: Meeting, phase: Phase, round: number): Promise<Remark[]> {
  const { table, transcript } = meeting
  const heard = latestRemarks(transcript)
  const hear = async (seat: Seat): Promise<Remark> => {
    const moment = { phase: phase.id, round, seat: seat.id }
    const reply = await takeTurn(meeting, moment, seatPrompt(table, seat, phase, heard))
    if (reply === undefined) return { ...moment, text: table.wording.silent }
    const stance = readTag(reply, 'STANCE', ['support', 'object']) ?? 'unstated'
    const remark: Remark = { ...moment, text: withoutTags(reply), stance }
    meeting.onProgress?.({ type: 'remark', remark })
    return remark
  }
  const remarks = await Promise.all(table.seats.map(hear))
  meeting.signal?.throwIfAborted()
  transcript.push(...remarks.filter(({ stance }) => stance))
  return remarks
}

async function rule(meeting: Meeting, phase: Phase, remarks: Remark[]): Promise<Verdict> {
  const { table, transcript } = meeting
  const moment = { phase: phase.id, round: table.roundsPerPhase, seat: MODERATOR }
  const lastRuling = transcript.findLast(({ seat }) => seat === MODERATOR)
  const heard = lastRuling ? [lastRuling, ...remarks] : remarks

  const ruling: Remark & { verdict: Verdict } = { ...moment, text: '', verdict: 'undecided' }
  for (const again of [false, true]) {
    const reply = (await takeTurn(meeting, moment, moderatorPrompt(table, phase, heard, again))) ?? ''
    meeting.signal?.throwIfAborted()
    // Asked again, a model often gives the tag alone; its first reply then holds the reasons.
    ruling.text = withoutTags(reply) || ruling.text
    ruling.verdict = readTag(reply, 'VERDICT', ['proceed', 'revise', 'reject']) ?? 'undecided'
    if (ruling.verdict !== 'undecided') break
  }
  transcript.push(ruling)
  meeting.onProgress?.({ type: 'remark', remark: ruling })
  return ruling.verdict
}

async function holdPhase(meeting: Meeting, phase: Phase): Promise<Verdict> {
  const remarks: Remark[] = []
  for (let round = 1; round <= meeting.table.roundsPerPhase; round += 1) {
    remarks.push(...(await holdRound(meeting, phase, round)))
  }
  const someoneSpoke = remarks.some(({ stance }) => stance)
  return someoneSpoke ? rule(meeting, phase, remarks) : 'undecided'
}

/** A revision starts from the proposal. Before there is one, it repeats the phase. */
function revisionStart(phases: readonly Phase[], position: number): number {
  const proposal = phases.findIndex(({ id }) => id === 'propose')
  return proposal === -1 ? position : Math.min(proposal, position)
}

export async function runRoundtable(speak: Speak, options: RoundtableOptions): Promise<RoundtableResult> {
  const { signal, onProgress } = options
  const table = setTable(options)
  requireRoom(table)
  const { phases } = table
  const ids = phases.map(({ id }) => id)
  const meeting: Meeting = { table, speak, signal, onProgress, transcript: [], failures: [] }

  let verdict: Verdict = 'undecided'
  let lastPhase = ''
  let revisions = 0
  let position = 0
  for (let phase = phases[0]; phase; phase = phases[position]) {
    signal?.throwIfAborted()
    onProgress?.({ type: 'phase', phase: phase.id, phases: ids, position, revisions })
    lastPhase = phase.id
    verdict = await holdPhase(meeting, phase)
    if (verdict === 'proceed') {
      position += 1
    } else if (verdict === 'revise' && revisions < table.maxRevisions) {
      revisions += 1
      position = revisionStart(phases, position)
    } else {
      break
    }
  }
  return conclude(table, { transcript: meeting.transcript, failures: meeting.failures, revisions }, verdict, lastPhase)
}
