export type Language = 'en' | 'zh'
export type Verdict = 'proceed' | 'revise' | 'reject' | 'undecided'
type Stance = 'support' | 'object' | 'unstated'

export interface Seat {
  id: string
  persona: string
}

export interface Phase {
  id: string
  /** What the seats are asked to do in this phase. */
  brief: string
}

/** One model call. It stands alone: everything that the speaker may know is in `system` and `prompt`. */
interface Turn {
  /** A seat's id, or `moderator`. */
  speaker: string
  system: string
  prompt: string
  signal: AbortSignal | undefined
}

/** Resolves to the reply, without any reasoning block. Rejects when the model fails or `signal` aborts. */
export type Speak = (turn: Turn) => Promise<string>

interface Moment {
  phase: string
  round: number
  seat: string
}

export interface Remark extends Moment {
  text: string
  /** On a seat's remark. */
  stance?: Stance
  /** On the moderator's remark. */
  verdict?: Verdict
}

export interface Failure extends Moment {
  cause: string
}

/** An objection. It stands until that seat says that it supports going ahead. */
export interface Dissent extends Moment {
  text: string
  standing: boolean
}

export type Progress =
  | { type: 'phase'; phase: string; phases: string[]; position: number; revisions: number }
  | { type: 'remark'; remark: Remark }
  | { type: 'failure'; failure: Failure }

export interface RoundtableResult {
  topic: string
  verdict: Verdict
  /** The moderator's last ruling alone; empty when it gave none. */
  summary: string
  /** Markdown: the verdict, the ruling, dissent, each seat's last word and failed turns. */
  report: string
  dissent: Dissent[]
  failures: Failure[]
  revisions: number
  transcript: Remark[]
}
