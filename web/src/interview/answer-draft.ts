import type { InterviewView } from '../../../src/interview/view.ts'

interface SentAnswer {
  position: number
  text: string
}

export interface AnswerDraft {
  text: string
  /** What was sent last, until it is known to have been accepted. */
  sent: SentAnswer | null
}

export const emptyAnswerDraft: AnswerDraft = { text: '', sent: null }

/** Takes the accepted answer out of the draft, and leaves whatever was typed after it was sent. */
export function withoutSent({ text, sent }: AnswerDraft): AnswerDraft {
  const rest = sent && text.startsWith(sent.text) ? text.slice(sent.text.length).trimStart() : text
  return { text: rest, sent: null }
}

/** The server may have stored an answer whose reply never arrived. The transcript tells. */
export function wasAccepted(sent: SentAnswer, view: InterviewView): boolean {
  const turn = view.questions.flatMap(({ turns }) => turns)[sent.position]
  return turn?.role === 'candidate' && turn.text === sent.text
}
