import type { Bilingual } from '../../text/language.ts'
import type { Figure, Reason } from './agreement-schema.ts'

export const fewestItems = 3

/** A figure, or why there is none. */
export type Outcome = Figure | Reason['code']

const messages: Record<Reason['code'], Bilingual> = {
  'no-model': {
    en: 'No item has scores from both a human and the rater named "model".',
    zh: '没有任何条目同时有人工评分和评分人“model”的评分。',
  },
  'one-rater': {
    en: 'No item was rated by two people. Have a second person rate the same items.',
    zh: '没有任何条目由两个人评过。请再找一个人为相同的条目评分。',
  },
  'too-few-items': {
    en: `Fewer than ${fewestItems} items have the ratings that this figure compares. Rate more items.`,
    zh: `具备所需评分的条目不足 ${fewestItems} 个。请为更多条目评分。`,
  },
  'no-variance': {
    en: 'The scores do not vary, so there is nothing to agree on. Include both strong and weak items.',
    zh: '分数没有差异，无从衡量一致性。请同时纳入表现好和表现差的条目。',
  },
  'raters-disagree': {
    en: 'The human raters are not shown to agree better than chance, so they give no baseline. Rate more items.',
    zh: '尚不能证明人工评分之间的一致性高于随机水平，因此没有可比的基准。请为更多条目评分。',
  },
  'unknown-scale': {
    en: 'The scores do not show which scales they are on. State both, as in --human-scale 1-5 --model-scale 0-10.',
    zh: '无法从分数判断所用的量表。请写明两个量表，例如 --human-scale 1-5 --model-scale 0-10。',
  },
}

export function reasonFor(code: Reason['code']): Reason {
  return { code, message: messages[code] }
}
