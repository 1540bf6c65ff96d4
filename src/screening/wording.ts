// Shared by the page, the command and the CSV.
import type { Bilingual, Language } from '../text/language.ts'
import type { CandidateRow, Flag, OpeningView } from './views.ts'

export const statusNames: Record<CandidateRow['status'], Bilingual> = {
  invited: { en: 'Invited', zh: '已邀请' },
  expired: { en: 'Link expired', zh: '链接已过期' },
  interviewing: { en: 'Interviewing', zh: '面试中' },
  scoring: { en: 'Being scored', zh: '评分中' },
  incomplete: { en: 'Incomplete', zh: '不完整' },
  complete: { en: 'Complete', zh: '已完成' },
  unreadable: { en: 'Unreadable', zh: '无法读取' },
}

export const flagReasons: Record<Flag['kind'], Bilingual> = {
  unscored: { en: 'Not scored.', zh: '未能评分。' },
  'cut-short': {
    en: 'The candidate moved on while the model had failed or not yet replied, and might have said more.',
    zh: '模型出错或尚未回复时，候选人就离开了这道题，可能还有话没说。',
  },
  borderline: {
    en: 'The total is close to the edge of a band. Start with this answer.',
    zh: '总分接近分档边界，建议先看这道题。',
  },
  appeal: { en: 'The answer tries to instruct the scorer.', zh: '回答试图对评分方下指令。' },
  shared: {
    en: "Most of this answer is word for word in another candidate's.",
    zh: '这段回答的大部分与另一位候选人逐字相同。',
  },
  mismatch: { en: 'The answer disagrees with the résumé.', zh: '回答与简历不一致。' },
}

/** Why the machine gives nobody in this opening a band, if it does not. */
export function noBandReason({ examiner, questions }: OpeningView): Bilingual | null {
  if (examiner === 'builtin') {
    return {
      en: 'No bands: the built-in examiner checks what an answer mentions, not whether it is right.',
      zh: '不分档：内置考官只检查回答提到了什么，不判断对错。',
    }
  }
  if (questions.length > 0) return null
  return {
    en: 'No bands: most of these transcripts share no question, so each is scored on its own. Name the core questions with --core.',
    zh: '不分档：这些记录大多没有共同的题目，只能各自计分。可用 --core 指定核心题。',
  }
}

/** Why a row has no result or needs a look, a sentence for each cause. */
export function notesOn({ problem, answers, flags, status }: CandidateRow, language: Language): string[] {
  const unasked = answers.flatMap((answer, index) => (answer.status === 'unasked' ? index + 1 : [])).join(', ')
  const missing = { en: `Core questions not asked: ${unasked}.`, zh: `未问到的核心题：${unasked}。` }
  const byReason = Map.groupBy(flags, (flag) =>
    [flagReasons[flag.kind][language], flag.problem?.message[language], flag.other && `(${flag.other.name})`]
      .filter(Boolean)
      .join(' '),
  )
  // A transcript may have the questions in another order, so they go by the opening's numbers.
  const placeOf = ({ question, topic }: Flag): string => {
    const index = answers.findIndex(({ number }) => number === question)
    return index < 0 ? `“${topic}”` : `Q${index + 1}`
  }
  return [
    ...(problem ? [problem.message[language]] : []),
    ...(unasked && status === 'incomplete' ? [missing[language]] : []),
    ...Array.from(byReason, ([reason, same]) => `${same.map(placeOf).join(', ')}: ${reason}`),
  ]
}
