import type { Context } from './context.ts'
import { optionalService } from './services.ts'
import type { ToolCall } from './tools.ts'

export interface Question {
  id: string
  question: string
  header?: string
  /** Shown as Markdown. */
  detail?: string
  options?: { label: string; description?: string }[]
}

export interface Answer {
  id: string
  selected: string[]
  /** What the user typed in place of an option. */
  custom?: string
}

interface UserQuestions {
  ask(request: ToolCall & { questions: Question[] }): Promise<{ answers: Answer[] }>
}

/** With no browser open, DSH would wait for ever. */
const defaultWaitMs = 10 * 60_000

/** Gives `undefined` when nobody can be asked (headless, a subagent), or the user dismisses it or is away. */
export async function askUser(
  ctx: Context,
  { agent, signal }: ToolCall,
  question: Question,
  waitMs = defaultWaitMs,
): Promise<Answer | undefined> {
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(waitMs)])
  try {
    const service = optionalService<UserQuestions>(ctx, 'userQuestions')
    const reply = await service?.ask({ agent, signal: deadline, questions: [question] })
    return reply?.answers.find(({ id }) => id === question.id)
  } catch {
    signal.throwIfAborted()
    return undefined
  }
}

const approve = 'Approve / 同意'
const decline = 'Decline / 拒绝'

/** Only a plain choice of the first option approves. */
export async function askApproval(
  ctx: Context,
  call: ToolCall,
  question: Omit<Question, 'options'>,
  waitMs?: number,
): Promise<'approved' | 'declined' | 'unanswered'> {
  const answer = await askUser(ctx, call, { ...question, options: [{ label: approve }, { label: decline }] }, waitMs)
  if (!answer) return 'unanswered'
  return answer.selected[0] === approve && !answer.custom ? 'approved' : 'declined'
}
