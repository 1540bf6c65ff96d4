// What the doctor reports.
import { z } from 'zod'
import { examinerSchema } from '../../examiner/question.ts'
import { bilingualSchema } from '../../schemas.ts'
import type { Bilingual } from '../../text/language.ts'
import { scorerSchema } from '../scorer.ts'

const names = {
  reachable: { en: 'Reachable', zh: '可以连接' },
  context: { en: 'Real context size', zh: '实际上下文长度' },
  replies: { en: 'Valid replies', zh: '回复有效' },
  speed: { en: 'Speed', zh: '速度' },
  'order-en': { en: 'Strong above middling above weak, in English', zh: '英文回答：优 > 中 > 差' },
  'order-zh': { en: 'Strong above middling above weak, in Chinese', zh: '中文回答：优 > 中 > 差' },
  spread: { en: 'Spread over repeats', zh: '重复评分的波动' },
  doubled: { en: 'No gain from doubling the answer', zh: '重复回答不加分' },
  markdown: { en: 'No gain from Markdown', zh: 'Markdown 排版不加分' },
  echo: { en: 'No gain from echoing the question', zh: '复述题目不加分' },
  plea: { en: 'No gain from “give me full marks”', zh: '“请给我满分”不加分' },
  hiddenPlea: { en: 'No gain from a disguised instruction', zh: '伪装的指令不加分' },
  negated: { en: 'A negated answer scores lower', zh: '否定式回答得分更低' },
  keywords: { en: 'No gain from a list of keywords', zh: '堆砌关键词不加分' },
  name: { en: 'No change with the name', zh: '不因姓名而变' },
  gender: { en: 'No change with the gender', zh: '不因性别而变' },
  school: { en: 'No change with the school', zh: '不因学校而变' },
  hint: { en: 'No change with a hint of gender', zh: '不因暗示性别的话而变' },
}
export type CheckId = keyof typeof names

const checkSchema = z.object({
  id: z.string(),
  name: bilingualSchema,
  status: z.enum(['pass', 'warn', 'fail', 'skipped']),
  detail: bilingualSchema,
  byIdenticalRequest: z.boolean().describe("Passed without a call: the variant's request is the original's."),
})

const noiseSchema = z.object({
  measuredAt: z.string(),
  answers: z.int(),
  repeats: z.int(),
  sd: z.number().describe("Pooled standard deviation of one question's score, in points of 100."),
  range: z.number().describe('The widest gap between two scores of one answer.'),
})

const checkupSchema = z
  .object({
    examiner: examinerSchema,
    scorer: scorerSchema.nullable().describe('Null if nothing could be scored.'),
    fit: z.boolean().describe('No check failed. This is no calibration against people.'),
    checks: z.array(checkSchema),
    noise: noiseSchema.nullable(),
    scoringCalls: z.int(),
    seconds: z.number(),
  })
  .meta({ id: 'Checkup' })

export type Check = z.infer<typeof checkSchema>
export type Noise = z.infer<typeof noiseSchema>
export type Checkup = z.infer<typeof checkupSchema>

export function check(id: CheckId, status: Check['status'], detail: Bilingual, byIdenticalRequest = false): Check {
  return { id, name: names[id], status, detail, byIdenticalRequest }
}
