import { readFileSync } from 'node:fs'
import { packagePath } from './package-root.ts'
import type { Language } from './text/language.ts'

export const readContent = (path: string): string => readFileSync(packagePath(`content/${path}`), 'utf8')

/** A fictional résumé and job to try Viva with. */
export function readSample(language: Language): { resume: string; job: string } {
  return { resume: readContent(`samples/resume.${language}.md`), job: readContent(`samples/job.${language}.md`) }
}
