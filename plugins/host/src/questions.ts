import type { Context } from './context.ts'
import { optionalService } from './services.ts'
import type { ToolCall } from './tools.ts'

interface Question {
  id: string
  question: string
  header?: string
  /** Shown as Markdown. */
  detail?: string
}

interface UserQuestions {
  ask(request: ToolCall & { questions: (Question & { options: { label: string }[] })[] }): Promise<{
    /** `custom` is what the user typed in place of an option. */
    answers: { id: string; selected: string[]; custom?: string }[]
  }>
}

/** With no browser open, DSH would wait for ever. */
const waitMs = 10 * 60_000
const approve = 'Approve / 同意'
const options = [{ label: approve }, { label: 'Decline / 拒绝' }]

/** Only a plain choice of the first option approves. Nobody answers in a headless run or for a subagent. */
export async function askApproval(
  ctx: Context,
  { agent, signal }: ToolCall,
  question: Question,
): Promise<'approved' | 'declined' | 'unanswered'> {
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(waitMs)])
  try {
    const service = optionalService<UserQuestions>(ctx, 'userQuestions')
    const reply = await service?.ask({ agent, signal: deadline, questions: [{ ...question, options }] })
    const answer = reply?.answers.find(({ id }) => id === question.id)
    if (!answer) return 'unanswered'
    return answer.selected[0] === approve && !answer.custom ? 'approved' : 'declined'
  } catch {
    signal.throwIfAborted()
    return 'unanswered'
  }
}
