// Words that several roles' prompts share. Prompts are in the interview's language, which keeps a
// small model replying in it, and Chinese ones take fewer tokens.
import type { QuestionKind } from '../../scoring/question-kind.ts'
import type { Bilingual } from '../../text/language.ts'
import type { Seniority } from '../choices.ts'

export const levelNames: Record<Seniority, Bilingual> = {
  junior: { en: 'junior', zh: '初级' },
  mid: { en: 'mid-level', zh: '中级' },
  senior: { en: 'senior', zh: '高级' },
}

export const kindNames: Record<QuestionKind, Bilingual> = {
  knowledge: { en: 'knowledge', zh: '知识' },
  experience: { en: 'experience', zh: '经历' },
  behavioural: { en: 'behavioural', zh: '行为' },
  design: { en: 'design', zh: '设计' },
}

export const labels = {
  en: {
    question: 'Question: ',
    claim: 'Quoted résumé line: ',
    requirement: 'Job requirement: ',
    followUp: 'Follow-up: ',
  },
  zh: { question: '问题：', claim: '所引简历：', requirement: '岗位要求：', followUp: '追问：' },
}

/** The lines that are there. */
export const lines = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join('\n')
