import { defineStrings } from '../i18n/i18n.ts'

export const useStrings = defineStrings('interview', {
  progress: { en: 'Question {{number}} of {{total}}', zh: '第 {{number}} 题，共 {{total}} 题' },
  planned_one: { en: '{{count}} question', zh: '共 {{count}} 题' },
  planned_other: { en: '{{count}} questions', zh: '共 {{count}} 题' },
  preparing: { en: 'The interviewer is reading the résumé…', zh: '面试官正在看简历…' },
  thinking: { en: 'The interviewer is thinking…', zh: '面试官正在思考…' },
  elapsed: { en: '{{seconds}} s', zh: '{{seconds}} 秒' },
  slow: {
    en: 'The model is taking its time; it may still be loading. Everything so far is saved, so you can leave and come back.',
    zh: '模型响应较慢，可能还在加载。目前的内容都已保存，可以先离开，稍后再回来。',
  },
  reconnecting: {
    en: 'The connection to Viva’s server was lost. Reconnecting… What you type is kept.',
    zh: '与 Viva 服务的连接已断开，正在重连… 你输入的内容会保留。',
  },
  answer: { en: 'Your answer', zh: '你的回答' },
  placeholder: { en: 'Answer as you would aloud…', zh: '像面试时那样作答…' },
  keys: { en: 'Enter sends · Shift+Enter adds a line', zh: 'Enter 发送 · Shift+Enter 换行' },
  tooLong: { en: '{{length}} characters: the limit is {{limit}}', zh: '已有 {{length}} 字，上限 {{limit}} 字' },
  send: { en: 'Send', zh: '发送' },
  skip: { en: 'Skip', zh: '跳过' },
  rephrase: { en: 'Rephrase', zh: '换个问法' },
  pause: { en: 'Pause', zh: '暂停' },
  paused: {
    en: 'Paused. Everything is saved; carry on whenever you like.',
    zh: '已暂停。内容都已保存，随时可以继续。',
  },
  resume: { en: 'Resume', zh: '继续' },
  end: { en: 'End', zh: '结束' },
  endTitle: { en: 'End the interview now?', zh: '现在结束面试？' },
  endBody: {
    en: 'The report will cover the answers that you have sent. An interview that has ended cannot be resumed.',
    zh: '报告只包含已发送的回答。结束后无法继续这场面试。',
  },
  endAction: { en: 'End and see the report', zh: '结束并查看报告' },
  unsent: {
    en: 'The interview has ended. This text was not sent, and is not scored:',
    zh: '面试已结束。以下内容没有发送，不计入评分：',
  },
  openReport: { en: 'Open the report', zh: '查看报告' },
  goneTitle: { en: 'This interview is not here', zh: '找不到这场面试' },
  goneBody: { en: 'It was deleted, or the address is wrong.', zh: '它已被删除，或者地址有误。' },
  match: { en: 'Job match', zh: '职位匹配' },
  matchBasis: {
    en: 'Made by comparing the wording of the job and the résumé. It does not judge what you can do.',
    zh: '仅比对职位与简历的用词，不代表对能力的判断。',
  },
  matchEmpty: {
    en: 'Only a job title was given, so there are no requirements to compare.',
    zh: '只填写了职位名称，没有可比对的职位要求。',
  },
  'match.supported': { en: 'In the résumé', zh: '简历有体现' },
  'match.partly': { en: 'Partly there', zh: '部分体现' },
  'match.unsupported': { en: 'Not in the résumé', zh: '简历未体现' },
  found: { en: 'Found: {{terms}}', zh: '已提到：{{terms}}' },
  missing: { en: 'Not found: {{terms}}', zh: '未提到：{{terms}}' },
})
