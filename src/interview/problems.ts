import { Problem } from '../problem.ts'
import type { Bilingual } from '../text/language.ts'

export const noSuchInterview = (): Problem =>
  new Problem(
    'no-such-interview',
    {
      en: 'There is no interview with this id. History, or `viva list`, shows those there are.',
      zh: '没有这个编号的面试。可在历史记录或用 `viva list` 查看现有的面试。',
    },
    'missing',
  )

export const alreadyEnded = (): Problem =>
  new Problem(
    'ended',
    {
      en: 'This interview has ended. Open its report, or start another.',
      zh: '这场面试已经结束。请查看报告，或开始新的面试。',
    },
    'conflict',
  )

export const notEnded = (): Problem =>
  new Problem(
    'not-ended',
    {
      en: 'This interview is still going. Finish or end it to get the report.',
      zh: '这场面试尚未结束。答完或提前结束后才有报告。',
    },
    'conflict',
  )

export const outOfTurn = (): Problem =>
  new Problem(
    'out-of-turn',
    {
      en: 'The interview has moved on, perhaps in another tab, so this was not sent. Check the current question and send it again.',
      zh: '面试已经往下进行了（可能是在另一个标签页），这条内容没有发送。请确认当前问题后再发送。',
    },
    'conflict',
  )

export const tooLong = (what: Bilingual, limit: number): Problem =>
  new Problem(
    'too-long',
    {
      en: `${what.en} is over the limit of ${limit.toLocaleString('en')} characters. Shorten it.`,
      zh: `${what.zh}超过了 ${limit} 个字符的上限，请删减。`,
    },
    'too-large',
  )

export const missingText = (what: Bilingual): Problem =>
  new Problem('missing-text', {
    en: `${what.en} is empty. Add a file, or paste its text.`,
    zh: `${what.zh}为空。请添加文件或粘贴文字。`,
  })

export const needsPostgres = (): Problem =>
  new Problem('needs-postgres', {
    en: 'A worker shares a PostgreSQL database with the servers: set VIVA_DATABASE_URL. On SQLite, `viva serve` does the scoring itself.',
    zh: 'worker 需要与服务器共用 PostgreSQL 数据库：请设置 VIVA_DATABASE_URL。使用 SQLite 时，`viva serve` 会自行评分。',
  })
