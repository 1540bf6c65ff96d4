// Where a terminal interview's answers come from: a person at the keyboard, or a list.
import type { Action } from '../interview/options.ts'
import type { InterviewView } from '../interview/view.ts'
import type { Language } from '../text/language.ts'

export interface Candidate {
  /** Whether the answers already appear on the screen. */
  isTyping: boolean
  next(view: InterviewView): Promise<Action>
  /** What to do when the interviewer cannot go on. */
  afterProblem(view: InterviewView): Promise<Action>
}

/** A blank answer skips, and the interview ends when the answers run out. */
export function listedCandidate(answers: Iterator<string> | AsyncIterator<string>): Candidate {
  return {
    isTyping: false,
    async next({ position }) {
      const answer = await answers.next()
      if (answer.done) return { type: 'end' }
      return answer.value.trim() === '' ? { type: 'skip', position } : { type: 'answer', text: answer.value, position }
    },
    afterProblem: async ({ canSkip, position }) => (canSkip ? { type: 'skip', position } : { type: 'end' }),
  }
}

const wording = {
  en: {
    answer: 'Your answer (Enter twice sends; or say skip, rephrase, pause, end)',
    empty: 'Type an answer, or skip.',
    choose: 'What now?',
    retry: 'Retry',
    skip: 'Go on to the next question',
    pause: 'Pause, and come back later',
    end: 'End, and see the report',
  },
  zh: {
    answer: '你的回答（连按两次回车发送；也可以说：跳过、换个说法、暂停、结束）',
    empty: '请输入回答，或输入“跳过”。',
    choose: '接下来怎么办？',
    retry: '重试',
    skip: '进入下一题',
    pause: '暂停，稍后再来',
    end: '结束并查看报告',
  },
}

export async function typingCandidate(language: Language): Promise<Candidate> {
  const { isCancel, multiline, select } = await import('@clack/prompts')
  const words = wording[language]
  const output = process.stderr
  return {
    isTyping: true,
    async next({ position }) {
      const text = await multiline({
        message: words.answer,
        output,
        validate: (typed) => (typed?.trim() ? undefined : words.empty),
      })
      return isCancel(text) ? { type: 'pause' } : { type: 'answer', text, position }
    },
    async afterProblem({ canSkip, position }) {
      const types = (['retry', 'skip', 'pause', 'end'] as const).filter((type) => canSkip || type !== 'skip')
      const type = await select({
        message: words.choose,
        output,
        options: types.map((value) => ({ value, label: words[value] })),
      })
      if (isCancel(type)) return { type: 'pause' }
      return type === 'skip' ? { type, position } : { type }
    },
  }
}
