import type { Context } from './context.ts'
import { type Bilingual, readersLanguage } from './language.ts'
import { optionalService } from './services.ts'
import type { ToolCall } from './tools.ts'

interface Question<Text> {
  id: string
  question: Text
  header?: string
  /** Shown as Markdown. */
  detail?: Text
}

interface UserQuestions {
  ask(request: ToolCall & { questions: (Question<string> & { options: { label: string }[] })[] }): Promise<{
    /** `custom` is what the user typed in place of an option. */
    answers: { id: string; selected: string[]; custom?: string }[]
  }>
}

/** With no browser open, DSH would wait for ever. */
const waitMs = 10 * 60_000
const labels = { en: ['Approve', 'Decline'], zh: ['同意', '拒绝'] } as const

/** Only a plain choice of the first option approves. Nobody answers in a headless run or for a subagent. */
export async function askApproval(
  ctx: Context,
  { agent, signal }: ToolCall,
  { question, detail, ...rest }: Question<Bilingual>,
): Promise<'approved' | 'declined' | 'unanswered'> {
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(waitMs)])
  try {
    const service = optionalService<UserQuestions>(ctx, 'userQuestions')
    const language = readersLanguage(ctx, agent)
    const [approve] = labels[language]
    const options = labels[language].map((label) => ({ label }))
    const asked = { ...rest, question: question[language], ...(detail && { detail: detail[language] }), options }
    const reply = await service?.ask({ agent, signal: deadline, questions: [asked] })
    const answer = reply?.answers.find(({ id }) => id === asked.id)
    if (!answer) return 'unanswered'
    return answer.selected[0] === approve && !answer.custom ? 'approved' : 'declined'
  } catch {
    signal.throwIfAborted()
    return 'unanswered'
  }
}
