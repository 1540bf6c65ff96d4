import type { Language } from '../text/language.ts'
import type { Scorer } from './scorer.ts'

const builtin = { en: 'Built-in examiner', zh: '内置考官' }

export function scorerName({ examiner, models, promptVersions, rubric }: Scorer, language: Language): string {
  const who = examiner === 'builtin' ? [builtin[language]] : models
  return [...who, ...promptVersions, `${rubric.name[language]} ${rubric.version}`].join(' · ')
}
