// The opening and the candidates that stand for a folder. A later run on the same terms finds them again.
import { freezeModels } from '../../examiner/frozen-models.ts'
import { readJob } from '../../examiner/job.ts'
import type { ExaminerKind, WrittenQuestion } from '../../examiner/question.ts'
import { checkJob, newId } from '../../interview/new-interview.ts'
import type { Rubric } from '../../scoring/rubric.ts'
import { digestOf } from '../../text/digest.ts'
import { detectLanguage } from '../../text/language.ts'
import { daysAfter, now } from '../../time.ts'
import type { Candidate, NewCandidate } from '../candidate-repository.ts'
import { questionKey, writtenQuestion } from '../core-questions.ts'
import { screeningDefaults } from '../limits.ts'
import type { Opening } from '../opening.ts'
import type { Parts } from '../parts.ts'
import { nameOf, type Entry, type TranscriptFile } from './read-folder.ts'
import { sharedQuestions } from './shared-questions.ts'

export interface FolderTerms {
  folder: string
  files: TranscriptFile[]
  job: string
  rubric: Rubric
  examiner?: ExaminerKind | undefined
  /** The core questions. Default: those that most transcripts share. */
  core?: Entry[] | undefined
  retentionDays?: number | undefined
}

/** Key points that the examiner wrote in an earlier run are kept. Those still to be written are null. */
export async function folderOpening(
  { examiners, models: setup, openings }: Parts,
  terms: FolderTerms,
): Promise<Opening> {
  const { folder, files, job: jobText, rubric } = terms
  checkJob(jobText)
  const examiner = examiners.choose(terms.examiner)
  const models = examiner === 'model' ? freezeModels(setup.gateway) : null
  const identity = JSON.stringify([folder, jobText, rubric.id, rubric.version, models?.keyPoints, models?.scorer])
  const id = digestOf(identity, 16)
  const earlier = await openings.find(id)

  const job = readJob(jobText)
  const transcripts = files.filter(({ problem }) => !problem).map(({ entries }) => entries)
  const known = new Map(earlier?.questions.map((question) => [questionKey(question.text), question]))
  const questions = sharedQuestions(transcripts, terms.core).map((shared): WrittenQuestion => {
    const before = known.get(questionKey(shared.text))
    const question = writtenQuestion({ ...shared, text: before?.text ?? shared.text }, job)
    return { ...question, keyPoints: question.keyPoints ?? before?.keyPoints ?? null }
  })
  const spoken = transcripts.slice(0, 20).flatMap((entries) => entries.map(({ question }) => question))
  return {
    id,
    createdAt: earlier?.createdAt ?? now(),
    title: job.title,
    job: jobText,
    questions,
    resumeQuestions: 0,
    options: earlier?.questions.length
      ? earlier.options
      : { language: detectLanguage(spoken.join('\n')), seniority: 'mid', persona: 'guiding', followUpLimit: 0 },
    examiner,
    models,
    rubric,
    readers: '',
    retentionDays: terms.retentionDays ?? earlier?.retentionDays ?? screeningDefaults.retentionDays,
    folder,
  }
}

/** Gives each file its candidate. A candidate whose file has left the folder stays until their time is up. */
export async function enrol(
  { candidates }: Parts,
  opening: Opening,
  files: TranscriptFile[],
): Promise<Map<string | null, Candidate>> {
  const stored = await candidates.inOpening(opening.id)
  const byFile = new Map(stored.map((candidate) => [candidate.file, candidate]))
  const present = new Set<string | null>(files.map(({ file }) => file))
  const moved = Map.groupBy(
    stored.filter(({ file, digest }) => digest !== null && !present.has(file)),
    ({ digest }) => digest,
  )
  const added: NewCandidate[] = []
  const changed: NewCandidate[] = []
  for (const transcript of files) {
    const { file, digest, problem } = transcript
    const before = byFile.get(file) ?? moved.get(digest)?.pop()
    const createdAt = before?.created_at ?? now()
    const candidate = {
      id: before?.id ?? newId(),
      opening_id: opening.id,
      name: nameOf(transcript),
      created_at: createdAt,
      erase_at: daysAfter(createdAt, opening.retentionDays),
      problem: problem && JSON.stringify(problem),
      file,
      digest,
    }
    if (!before) added.push(candidate)
    else if (Object.entries(candidate).some(([column, value]) => before[column as keyof Candidate] !== value))
      changed.push(candidate)
  }
  await candidates.update(...changed)
  await candidates.insert(added)
  return new Map((await candidates.inOpening(opening.id)).map((candidate) => [candidate.file, candidate]))
}
