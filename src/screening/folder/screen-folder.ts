// Scores a folder of transcripts. A model's result is stored as soon as it arrives, so no answer is paid for twice.
import { setImmediate } from 'node:timers/promises'
import PQueue from 'p-queue'
import type { Examiner } from '../../examiner/examiner.ts'
import { readJob } from '../../examiner/job.ts'
import type { Interview, Question } from '../../interview/interview.ts'
import { scoreQuestion } from '../../interview/transcript.ts'
import { Problem, type ProblemRecord } from '../../problem.ts'
import { eraseDeleted } from '../../store/database.ts'
import type { Candidate } from '../candidate-repository.ts'
import { withKeyPoints } from '../core-questions.ts'
import type { Opening } from '../opening.ts'
import type { Parts } from '../parts.ts'
import { ifErased } from '../problems.ts'
import { folderInterview, saysTheSame, withEarlierResults } from './folder-interview.ts'
import { enrol, folderOpening, type FolderTerms } from './folder-opening.ts'
import type { TranscriptFile } from './read-folder.ts'

export interface Progress {
  /** Answers that this run has to score. */
  total: number
  done: number
  /** Answers whose scores an earlier run left. */
  kept: number
}

/** A server that fails in one of these ways for several transcripts in a row is down, and is not waited for again. */
const outages = new Set(['model-unreachable', 'model-key', 'model-timeout', 'model-busy'])
const FAILED_FILES_IN_OUTAGE = 5

const isOwed = ({ assessment }: Question): boolean => assessment?.status === 'unscored'
const problemOf = ({ assessment }: Question): ProblemRecord | null =>
  assessment?.status === 'unscored' ? assessment.problem : null

class FolderRun {
  hasDeleted = false
  readonly #parts: Parts
  readonly #opening: Opening
  readonly #examiner: Examiner
  readonly #signal: AbortSignal
  /** Why a core question has no key points, by its text. Nobody is scored on it until it has. */
  readonly #keyPointProblems = new Map<string, ProblemRecord>()
  #failures: ProblemRecord[] = []

  constructor(parts: Parts, opening: Opening, signal: AbortSignal) {
    this.#parts = parts
    this.#opening = opening
    this.#examiner = parts.examiners.get(opening.examiner, opening.models ?? undefined)
    this.#signal = signal
  }

  async writeKeyPoints(): Promise<void> {
    const opening = this.#opening
    const desk = { ...opening.options, job: readJob(opening.job), examiner: this.#examiner, work: this.#work() }
    for (const [index, question] of opening.questions.entries()) {
      if (question.keyPoints) continue
      try {
        opening.questions[index] = await withKeyPoints(question, desk)
        await this.#parts.openings.save(opening)
      } catch (error) {
        if (!(error instanceof Problem)) throw error
        this.#keyPointProblems.set(question.text, error.toRecord())
      }
    }
  }

  /** The transcript as it stands now, with whatever earlier runs scored of it. */
  async read(candidate: Candidate, file: TranscriptFile): Promise<{ interview: Interview; earlier: Interview | null }> {
    const fresh = folderInterview(this.#opening, candidate.id, file)
    const earlier = await this.#parts.interviewRepository.get(candidate.id).catch(ifErased)
    return { interview: earlier ? withEarlierResults(fresh, earlier) : fresh, earlier }
  }

  async screen(candidate: Candidate, file: TranscriptFile, onScored: () => void): Promise<void> {
    const { interview, earlier } = await this.read(candidate, file)
    const { id, setup, state } = interview
    // Rules cost nothing to run again, so their results are stored in one write.
    const isPaidFor = setup.examiner === 'model'
    if (isPaidFor) await this.#store(candidate, interview, earlier)
    const outage = this.#failures.length >= FAILED_FILES_IN_OUTAGE ? this.#failures.at(-1) : undefined

    const score = async (question: Question, index: number): Promise<Question> => {
      const problem = outage ?? this.#keyPointProblems.get(question.text)
      const scored: Question = problem
        ? { ...question, assessment: { status: 'unscored', problem } }
        : await scoreQuestion(question, setup, this.#examiner, this.#work(id))
      state.questions[index] = scored
      if (isPaidFor) {
        await this.#parts.interviewRepository.update(id, (latest) => ({
          ...latest.state,
          questions: latest.state.questions.with(index, scored),
        }))
      }
      onScored()
      return scored
    }
    const settled = await Promise.allSettled(
      state.questions.flatMap((question, index) => (isOwed(question) ? [score(question, index)] : [])),
    )
    const problems = settled.map((result) => {
      if (result.status === 'rejected') throw result.reason as Error
      return problemOf(result.value)
    })
    if (!isPaidFor) await this.#store(candidate, interview, earlier)
    const [first] = problems
    if (first && problems.every((problem) => outages.has(problem?.code ?? ''))) this.#failures.push(first)
    else if (problems.length > 0 && !outage) this.#failures = []
  }

  async #store(candidate: Candidate, interview: Interview, earlier: Interview | null): Promise<void> {
    const { interviews, interviewRepository, candidates } = this.#parts
    const { id } = candidate
    if (earlier && saysTheSame(earlier, interview)) {
      await interviewRepository.update(id, () => interview.state)
      if (candidate.interview_id === null) await candidates.update({ id, interview_id: id })
      return
    }
    if (earlier) {
      // Ratings and overrides spoke of the old answers, and go with them.
      await interviews.drop([id])
      this.hasDeleted = true
      const { name, opening_id, created_at, erase_at, file, digest } = candidate
      await candidates.insert([{ id, name, opening_id, created_at, erase_at, file, digest }])
    }
    await interviewRepository.insert(interview, { resume: '', job: this.#opening.job })
    if ((await candidates.update({ id, interview_id: id })) === 0) await interviews.delete(id)
  }

  #work(interviewId?: string) {
    const { interviewRepository } = this.#parts
    return {
      signal: this.#signal,
      urgency: () => 'background' as const,
      record:
        interviewId === undefined ? undefined : interviewRepository.recordCall.bind(interviewRepository, interviewId),
    }
  }
}

/** Gives the id of the opening that holds the results. */
export async function screenFolder(
  parts: Parts,
  terms: FolderTerms,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<string> {
  const opening = await folderOpening(parts, terms)
  if (JSON.stringify(opening) !== JSON.stringify(await parts.openings.find(opening.id)))
    await parts.openings.save(opening)
  const candidates = await enrol(parts, opening, terms.files)
  const run = new FolderRun(parts, opening, signal)
  await run.writeKeyPoints()

  const progress = { total: 0, done: 0, kept: 0 }
  const waiting: [Candidate, TranscriptFile][] = []
  for (const file of terms.files) {
    const candidate = candidates.get(file.file)
    if (!candidate || file.problem) continue
    const { interview, earlier } = await run.read(candidate, file)
    const { questions } = interview.state
    const owed = questions.filter(isOwed).length
    progress.total += owed
    progress.kept += questions.filter(({ assessment }) => assessment?.status === 'scored').length
    const isStored =
      candidate.interview_id !== null && JSON.stringify(earlier?.state) === JSON.stringify(interview.state)
    if (owed > 0 || !isStored) waiting.push([candidate, file])
  }
  onProgress(progress)

  // One more file than the model has slots keeps it busy while a result is being stored.
  const slots = opening.models ? parts.models.gateway.modelFor('scorer').slots : 0
  const queue = new PQueue({ concurrency: slots + 1 })
  const onScored = (): void => onProgress({ ...progress, done: ++progress.done })
  const screen = async ([candidate, file]: (typeof waiting)[number]): Promise<void> => {
    // Rules never wait, and a signal is only noticed between turns of the event loop.
    await setImmediate(undefined, { signal })
    await run.screen(candidate, file, onScored).catch(ifErased)
  }
  try {
    await queue.addAll(waiting.map((item) => () => screen(item)))
  } finally {
    queue.clear()
    await queue.onIdle()
    if (run.hasDeleted) await eraseDeleted(parts.db)
  }
  return opening.id
}
