// Words that the terminal and the page share. It imports only types, so the page can bundle it.
import type { Bilingual } from '../text/language.ts'
import type { Change, Subject } from './views.ts'

export const statusNames: Record<Subject['status'], Bilingual> = {
  weak: { en: 'Weak', zh: '薄弱' },
  untested: { en: 'Untested', zh: '未考察' },
  covered: { en: 'Covered', zh: '已答到' },
  defended: { en: 'Defended', zh: '已验证' },
}

export const verdictNames: Record<Change['verdict'], Bilingual> = {
  better: { en: 'Improved', zh: '有进步' },
  worse: { en: 'Fell', zh: '有退步' },
  unclear: { en: 'No clear change', zh: '无明显变化' },
  'too-few': { en: 'Too few answers to tell', zh: '回答太少，无法判断' },
  unmeasured: { en: 'Noise not measured', zh: '尚未测量评分波动' },
  unlike: { en: 'Not comparable', zh: '不可比' },
  assisted: { en: 'With help', zh: '有辅助' },
}

export const endedEarlyNote = (count: number): Bilingual => ({
  en: `${count === 1 ? '1 interview' : `${count} interviews`} ended before half-way. Such answers count on the map, but not in the scores over time.`,
  zh: `有 ${count} 场面试未答到一半就结束了。其中的回答计入地图，但不计入分数变化。`,
})

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`)

export function changeFigures({ difference, margin }: Change): Bilingual {
  const change = signed(difference)
  return margin
    ? { en: `${change}; chance could give ±${margin}`, zh: `${change}；随机波动可达 ±${margin}` }
    : { en: change, zh: change }
}
