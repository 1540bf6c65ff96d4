import type { Bilingual } from '../../text/language.ts'
import type { Checkup } from './checkup.ts'

export function doctorsVerdict({ fit, examiner }: Checkup): Bilingual {
  if (!fit) {
    return {
      en: 'Not fit to judge. Mend what failed, or choose a more capable model; until then, do not rely on its scores.',
      zh: '不适合评分。请解决未通过的项，或换用能力更强的模型；在此之前不要依赖它的分数。',
    }
  }
  const limit =
    examiner === 'builtin'
      ? { en: ' The built-in examiner checks wording, not correctness.', zh: '内置考官只检查措辞，不判断对错。' }
      : { en: '', zh: '' }
  return {
    en: `No check failed. These are a few model-written answers, not a calibration against human raters.${limit.en}`,
    zh: `没有未通过的检查。这些只是少量由模型撰写的回答，不等于人工评分校准。${limit.zh}`,
  }
}
