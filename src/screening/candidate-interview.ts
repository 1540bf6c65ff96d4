import { readJob } from '../examiner/job.ts'
import { readResume } from '../examiner/resume.ts'
import type { Interview, Setup } from '../interview/interview.ts'
import { advance, planned, startingState } from '../interview/machine.ts'
import { findName } from '../text/identity.ts'
import { now } from '../time.ts'
import type { Opening } from './opening.ts'

/** What an opening fixes, for an interview of `questionCount` questions. */
export function setupFor(opening: Opening, questionCount: number): Setup {
  return {
    // Whatever the questioner adds to the core questions digs into the résumé.
    options: { ...opening.options, questionCount, kind: 'project', warmUp: false },
    examiner: opening.examiner,
    job: readJob(opening.job),
    profile: { claims: [], skills: '' },
    candidateName: null,
    rubric: opening.rubric,
    openingId: opening.id,
    ...(opening.models && { models: opening.models }),
  }
}

/** The core questions come first, so that whoever stops early has answered those that are compared. */
export function candidateInterview(
  opening: Opening,
  { id, name }: { id: string; name: string },
  resume: string,
): Interview {
  const profile = readResume(resume, readJob(opening.job))
  const questionCount = opening.questions.length + Math.min(opening.resumeQuestions, profile.claims.length)
  const setup = { ...setupFor(opening, questionCount), profile, candidateName: findName(resume) ?? findName(name) }
  const questions = opening.questions.map((question) => ({ ...planned(question), isCore: true }))
  const state = { ...startingState(setup.options), questions }
  advance(state, setup.options)
  return { id, createdAt: now(), revision: 1, setup, state }
}
