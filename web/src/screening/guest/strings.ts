import { defineStrings } from '../../i18n/i18n.ts'

export const useStrings = defineStrings('invitation', {
  lead: { en: 'A written interview for {{name}}.', zh: '{{name}}，这是为你安排的文字面试。' },
  how: { en: 'How it works', zh: '面试方式' },
  questions_one: {
    en: 'You type your answer to {{count}} question, the same for every candidate.',
    zh: '你将打字回答 {{count}} 道题，每位候选人的题目相同。',
  },
  questions_other: {
    en: 'You type your answers to {{count}} questions, the same for every candidate.',
    zh: '你将打字回答 {{count}} 道题，每位候选人的题目相同。',
  },
  followUps_one: {
    en: 'An automatic interviewer may follow up once on each.',
    zh: '自动面试官每题最多追问 {{count}} 次。',
  },
  followUps_other: {
    en: 'An automatic interviewer may follow up on each, at most {{count}} times.',
    zh: '自动面试官每题最多追问 {{count}} 次。',
  },
  'language.en': { en: 'The interview is in English.', zh: '面试语言为英文。' },
  'language.zh': { en: 'The interview is in Chinese.', zh: '面试语言为中文。' },
  pace: {
    en: 'There is no clock, and you can leave and come back. You have one attempt, and a skipped question earns nothing.',
    zh: '不计时，可以中途离开再回来。只有一次机会，跳过的题不得分。',
  },
  expires: {
    en: 'This link is yours alone. Start before {{date}}.',
    zh: '此链接仅供你本人使用，请在 {{date}} 之前开始。',
  },
  data: { en: 'Your data', zh: '你的数据' },
  readers: { en: 'Who will read your answers: {{readers}}', zh: '谁会阅读你的回答：{{readers}}' },
  'scorer.builtin': {
    en: 'Software also checks them against a list of points. It rejects nobody: people decide.',
    zh: '软件也会对照要点检查回答。它不会淘汰任何人，决定由人来做。',
  },
  'scorer.model': {
    en: 'An AI model also scores them. It rejects nobody: people decide.',
    zh: 'AI 模型也会为回答评分。它不会淘汰任何人，决定由人来做。',
  },
  remotes: {
    en: 'The model runs at {{remotes}}, which gets your answers and lines of your résumé, without contact details, and keeps them on its own terms.',
    zh: '模型运行在 {{remotes}}，它会收到你的回答和简历中的内容（不含联系方式），并按其自身的条款保存。',
  },
  kept_one: {
    en: 'Everything here is erased {{count}} day after you start.',
    zh: '这里的全部数据会在你开始面试 {{count}} 天后清除。',
  },
  kept_other: {
    en: 'Everything here is erased {{count}} days after you start.',
    zh: '这里的全部数据会在你开始面试 {{count}} 天后清除。',
  },
  erasedOn: { en: 'Everything here is erased on {{date}}.', zh: '这里的全部数据将于 {{date}} 清除。' },
  resume_one: {
    en: 'Optional. With a résumé, you get {{count}} more question about your own work, which is not compared with other people’s.',
    zh: '可选。提供简历后，会就你的经历再问最多 {{count}} 道题，这些题不与他人比较。',
  },
  resume_other: {
    en: 'Optional. With a résumé, you get up to {{count}} more questions about your own work, which are not compared with other people’s.',
    zh: '可选。提供简历后，会就你的经历再问最多 {{count}} 道题，这些题不与他人比较。',
  },
  start: { en: 'Agree and start', zh: '同意并开始' },
  endBody: {
    en: 'The questions that are left will count as not answered, and the interview cannot be opened again. To take a break, pause instead.',
    zh: '剩下的题目将记为未作答，面试也无法再继续。如果只是想休息，请选择暂停。',
  },
  endAction: { en: 'End the interview', zh: '结束面试' },
  done: {
    en: 'Thank you. Your answers have been handed in, and you can close this page.',
    zh: '谢谢，你的回答已提交，可以关闭此页面。',
  },
  erase: { en: 'Withdraw and erase my data', zh: '退出并清除我的数据' },
  eraseTitle: { en: 'Withdraw from this interview?', zh: '要退出这次面试吗？' },
  eraseBody: {
    en: 'Your name, answers and résumé are erased here, and this link stops working. This cannot be undone.',
    zh: '你在这里的姓名、回答和简历都会被清除，此链接随即失效，且无法恢复。',
  },
  erasedTitle: { en: 'Your data has been erased', zh: '你的数据已清除' },
  erasedBody: { en: 'You can close this page.', zh: '可以关闭此页面了。' },
  closedTitle: { en: 'This link is not open', zh: '此链接不可用' },
})
