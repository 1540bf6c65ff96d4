import { defineStrings } from '../i18n/i18n.ts'

export const useStrings = defineStrings('history', {
  title: { en: 'History', zh: '面试记录' },
  emptyTitle: { en: 'No interviews yet', zh: '还没有面试记录' },
  emptyBody: {
    en: 'Each interview is kept here with its report, until you delete it.',
    zh: '每场面试及其报告都会保存在这里，直到你删除为止。',
  },
  ephemeral: {
    en: 'Viva is running without saving: these disappear when it stops.',
    zh: 'Viva 正以不保存模式运行：服务停止后，这些记录就会消失。',
  },
  active: { en: 'In progress', zh: '进行中' },
  paused: { en: 'Paused', zh: '已暂停' },
  retry: { en: 'Retry', zh: '重答' },
  drill: { en: 'Drill', zh: '专项练习' },
  incomplete: { en: 'Incomplete', zh: '不完整' },
  answered: { en: '{{answered}} of {{total}} done', zh: '已完成 {{answered}} / {{total}} 题' },
  resume: { en: 'Continue', zh: '继续' },
  report: { en: 'Report', zh: '查看报告' },
  more: { en: 'Show older', zh: '显示更早的记录' },
  delete: { en: 'Delete', zh: '删除' },
  deleteNamed: { en: 'Delete “{{title}}”', zh: '删除“{{title}}”' },
  deleteTitle: { en: 'Delete this interview?', zh: '删除这场面试？' },
  deleteBody: {
    en: '“{{title}}” will be erased with its résumé, answers and report, and any retries of its questions. This cannot be undone.',
    zh: '“{{title}}”的简历、回答、报告以及其中各题的重答记录都会被彻底删除，无法恢复。',
  },
})
