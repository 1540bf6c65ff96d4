import { defineStrings } from '../i18n/i18n.ts'

export const useTranscriptStrings = defineStrings('transcript', {
  question: { en: 'Question {{number}}', zh: '第 {{number}} 题' },
  warmUp: { en: 'Warm-up', zh: '热身' },
  'kind.knowledge': { en: 'Knowledge', zh: '知识' },
  'kind.experience': { en: 'Experience', zh: '经历' },
  'kind.behavioural': { en: 'Behavioural', zh: '行为' },
  'kind.design': { en: 'Design', zh: '设计' },
  'turn.question': { en: 'Interviewer', zh: '面试官' },
  'turn.follow-up': { en: 'Follow-up', zh: '追问' },
  'turn.clarification': { en: 'Clarification', zh: '补充说明' },
  'turn.answer': { en: 'Answer', zh: '回答' },
  'turn.request': { en: 'Request · not scored', zh: '请求 · 不计分' },
  claim: { en: 'From the résumé', zh: '简历原文' },
  requirement: { en: 'From the job', zh: '职位要求' },
  source: { en: 'Source', zh: '题目来源' },
})
