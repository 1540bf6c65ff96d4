// The questions that every candidate gets. They are written without a résumé, and without the owner's library.
import type { Examiner } from '../examiner/examiner.ts'
import type { Job } from '../examiner/job.ts'
import { closestRequirement } from '../examiner/keywords.ts'
import { guessKind, kindsBetween } from '../examiner/kinds.ts'
import type { WrittenQuestion } from '../examiner/question.ts'
import type { Options } from '../interview/options.ts'
import type { Work } from '../model/gateway.ts'
import { bareText, oneLine } from '../text/plain.ts'
import { clipToTokens } from '../text/tokens.ts'
import type { CoreQuestion } from './opening.ts'
import { needsKeyPoints, repeatedQuestion } from './problems.ts'

export interface Desk extends Pick<Options, 'language' | 'seniority'> {
  job: Job
  examiner: Examiner
  work: Work
}

const TOPIC_TOKENS = 14
const listNumber = /^(?:Q|Question |问题)?\d{1,2}[.．、)）:：](?!\d)/i

/** Equal for two spellings of one question, whatever their number, case, spacing and punctuation. */
export const questionKey = (text: string): string => bareText(text.replace(listNumber, '')) || text

export function writtenQuestion(question: CoreQuestion, job: Job): WrittenQuestion {
  const { text, kind, topic, requirement, keyPoints, deeper } = question
  return {
    text,
    kind: kind ?? guessKind(text),
    topic: topic ?? clipToTokens(oneLine(text), TOPIC_TOKENS),
    requirement: requirement ?? closestRequirement(job.requirements, text),
    keyPoints: keyPoints?.length ? keyPoints : null,
    deeper: deeper ?? null,
    claim: null,
    source: null,
  }
}

export async function withKeyPoints(question: WrittenQuestion, desk: Desk): Promise<WrittenQuestion> {
  const { language, seniority, examiner, work } = desk
  const { kind, text, requirement } = question
  const brief = { language, seniority, kind, question: text, requirement }
  return { ...question, keyPoints: question.keyPoints ?? (await examiner.writeKeyPoints(brief, work)) }
}

export async function draftQuestions(
  { kind, questionCount }: Pick<Options, 'kind' | 'questionCount'>,
  { language, seniority, job, examiner, work }: Desk,
): Promise<WrittenQuestion[]> {
  const kinds = kindsBetween(kind, 0, 2 * questionCount)
    .filter((wanted) => wanted !== 'experience')
    .slice(0, questionCount)
  const profile = { claims: [], skills: '' }
  const written: WrittenQuestion[] = []
  // An examiner may write fewer than it was asked for, and the built-in one can run out.
  for (let before = -1; written.length > before && written.length < kinds.length;) {
    before = written.length
    const brief = {
      language,
      seniority,
      job,
      profile,
      kinds: kinds.slice(before),
      planned: [...written],
      askedBefore: [],
    }
    await examiner.writeQuestions(
      brief,
      (question) => written.push(question),
      () => {},
      work,
    )
  }
  return written
}

/** Gives each question its key points, or throws: an opening never scores two candidates against different ones. */
export async function completeQuestions(
  questions: CoreQuestion[],
  desk: Desk,
  onDone?: (done: number) => void,
): Promise<WrittenQuestion[]> {
  const keys = questions.map(({ text }) => questionKey(text))
  const repeated = keys.findIndex((key, index) => keys.indexOf(key) < index)
  if (repeated >= 0) throw repeatedQuestion(repeated + 1)

  const completed: WrittenQuestion[] = []
  for (const question of questions) {
    onDone?.(completed.length)
    const whole = await withKeyPoints(writtenQuestion(question, desk.job), desk)
    if (!whole.keyPoints?.length) throw needsKeyPoints(completed.length + 1)
    completed.push(whole)
  }
  return completed
}
