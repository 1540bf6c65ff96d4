import { defineStrings } from './i18n.ts'

export const useCommonStrings = defineStrings('common', {
  loading: { en: 'Loading…', zh: '加载中…' },
  retry: { en: 'Try again', zh: '重试' },
  cancel: { en: 'Cancel', zh: '取消' },
  close: { en: 'Close', zh: '关闭' },
  newInterview: { en: 'New interview', zh: '开始新面试' },
  'examiner.builtin': { en: 'Built-in examiner', zh: '内置考官' },
  'examiner.model': { en: 'Model examiner', zh: '模型考官' },
  'role.questioner': { en: 'Questioner', zh: '出题' },
  'role.keyPoints': { en: 'Key-point writer', zh: '拟定要点' },
  'role.prober': { en: 'Prober', zh: '追问' },
  'role.scorer': { en: 'Scorer', zh: '评分' },
  'role.coach': { en: 'Coach', zh: '辅导' },
  consentTitle: { en: 'Send your data to {{endpoint}}?', zh: '要把数据发送给 {{endpoint}} 吗？' },
  consentBody: {
    en: '{{endpoint}} is not on this machine. During an interview it gets lines of your résumé, the job description, excerpts of your library and your answers, without your contact details. You are asked once, and can withdraw in Settings.',
    zh: '{{endpoint}} 不在本机。面试时，它会收到简历中的内容、职位描述、资料库的摘录和你的回答，其中不含联系方式。只询问这一次，之后可在“设置”中撤回。',
  },
  consentAgree: { en: 'Agree and continue', zh: '同意并继续' },
})
