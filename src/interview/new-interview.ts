import { randomBytes } from 'node:crypto'
import { limits } from '../examiner/choices.ts'
import { readJob } from '../examiner/job.ts'
import type { ExaminerKind } from '../examiner/question.ts'
import { readResume } from '../examiner/resume.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'
import { findName } from '../text/identity.ts'
import { detectLanguage, type Bilingual } from '../text/language.ts'
import { now } from '../time.ts'
import type { Interview } from './interview.ts'
import { startingState } from './machine.ts'
import type { NewInterview } from './options.ts'
import { missingText, tooLong } from './problems.ts'

/** Hexadecimal, so that it is safe as a folder's name on any file system, and never reads as a command's option. */
export const newId = (): string => randomBytes(8).toString('hex')
export const isId = (value: unknown): boolean => typeof value === 'string' && /^[\da-f]{16}$/.test(value)

function checkText(text: string, what: Bilingual, limit: number): void {
  if (text.length > limit) throw tooLong(what, limit)
  if (!/\p{L}/u.test(text)) throw missingText(what)
}

export const checkJob = (text: string): void =>
  checkText(text, { en: 'The job description or title', zh: '职位描述或职位名称' }, limits.job)

export function newInterview(input: NewInterview, examiner: ExaminerKind, rubric = defaultRubric): Interview {
  const { resume, job: jobText, examiner: _asked, rubric: _named, ...chosen } = input
  checkText(resume, { en: 'The résumé', zh: '简历' }, limits.resume)
  checkJob(jobText)
  const options = { ...chosen, language: chosen.language ?? detectLanguage(resume) }
  const job = readJob(jobText)
  const setup = {
    options,
    examiner,
    job,
    profile: readResume(resume, job),
    candidateName: findName(resume),
    rubric,
  }
  return { id: newId(), createdAt: now(), revision: 1, setup, state: startingState(options) }
}
