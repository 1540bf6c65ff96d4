// Scores an interview that was held elsewhere. Nothing is stored.
import { z } from 'zod'
import { assess, type Assessment } from '../examiner/assess.ts'
import { limits } from '../examiner/choices.ts'
import type { Examiner } from '../examiner/examiner.ts'
import { readJob, type Job } from '../examiner/job.ts'
import { closestRequirement } from '../examiner/keywords.ts'
import { guessKind } from '../examiner/kinds.ts'
import type { ExaminerKind } from '../examiner/question.ts'
import { pointsOfReference } from '../examiner/reference-points.ts'
import type { Work } from '../model/gateway.ts'
import { Problem } from '../problem.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'
import { questionKinds } from '../scoring/question-kind.ts'
import { detectLanguage } from '../text/language.ts'
import { oneLine } from '../text/plain.ts'
import { clipToTokens } from '../text/tokens.ts'
import { now } from '../time.ts'
import { keyPointBrief, standardOf } from './briefs.ts'
import type { Interview, Question, Setup } from './interview.ts'
import { planned, startingState } from './machine.ts'
import { newId } from './new-interview.ts'
import { optionsSchema } from './options.ts'
import { tooLong } from './problems.ts'
import { requestIn } from './requests.ts'

const MOST_QUESTIONS = 50_000
const text = z.union([z.string(), z.number().transform(String)])

export const transcriptSchema = z.object({
  job: z.string().max(limits.job).nullish(),
  questions: z
    .array(
      z.object({
        question: z.string().trim().min(1).max(limits.answer),
        reference: z
          .union([text.pipe(z.string().max(limits.answer)), z.array(z.string().trim().min(1).max(1000)).max(20)])
          .nullish(),
        answer: text.nullable(),
        kind: z.enum(questionKinds).optional(),
      }),
    )
    .min(1)
    .max(MOST_QUESTIONS),
})
export type Transcript = z.infer<typeof transcriptSchema>

function questionOf({ question, reference, answer, kind }: Transcript['questions'][number], job: Job): Question {
  const points = typeof reference === 'string' ? pointsOfReference(reference) : (reference ?? [])
  const written = planned({
    kind: kind ?? guessKind(question),
    topic: clipToTokens(oneLine(question), 20),
    text: question,
    claim: null,
    requirement: closestRequirement(job.requirements, question),
    source: null,
    keyPoints: points.length > 0 ? points.map((point) => ({ text: point })) : null,
    deeper: null,
  })
  // A bare "next" may be the very answer that the reference gives.
  const isSkipped =
    !answer?.trim() ||
    (requestIn(answer) === 'skip' && !points.join(' ').toLowerCase().includes(answer.trim().toLowerCase()))
  written.turns.push({ role: 'interviewer', kind: 'question', text: question })
  if (answer?.trim()) written.turns.push({ role: 'candidate', kind: isSkipped ? 'request' : 'answer', text: answer })
  return { ...written, stage: isSkipped ? 'skipped' : 'answered' }
}

/** A transcript as an ended interview that has not been scored. */
export function interviewOfTranscript(
  transcript: Transcript,
  examiner: ExaminerKind,
  rubric = defaultRubric,
): Interview {
  const job = readJob(transcript.job ?? '')
  const language = detectLanguage(
    transcript.questions
      .slice(0, 50)
      .map(({ question, answer }) => `${question} ${answer ?? ''}`)
      .join('\n'),
  )
  const options = { ...optionsSchema.parse({ language }), questionCount: transcript.questions.length }
  const setup = {
    options,
    examiner,
    job,
    profile: { claims: [], skills: '' },
    candidateName: null,
    rubric,
  }
  const questions = transcript.questions.map((entry) => questionOf(entry, job))
  return {
    id: newId(),
    createdAt: now(),
    revision: 1,
    setup,
    state: { ...startingState(options), status: 'ended', questions },
  }
}

/** A failure leaves the answer unscored, with its cause. */
export async function scoreQuestion(
  question: Question,
  setup: Setup,
  examiner: Examiner,
  work: Work,
): Promise<Question> {
  let { keyPoints } = question
  let assessment: Assessment
  try {
    if (question.turns.some((turn) => turn.text.length > limits.answer))
      throw tooLong({ en: 'The answer', zh: '回答' }, limits.answer)
    keyPoints ??= await examiner.writeKeyPoints(keyPointBrief(setup, question), work)
    assessment = await assess({ ...question, keyPoints }, standardOf(setup), examiner, work)
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    assessment = { status: 'unscored', problem: error.toRecord() }
  }
  return { ...question, keyPoints, assessment }
}

/** Scores every answer. One that fails is unscored, and spoils no other. */
export async function scoreAll(
  interview: Interview,
  examiner: Examiner,
  work: Work,
  onScored?: () => void,
): Promise<Interview> {
  const questions = await Promise.all(
    interview.state.questions.map(async (question) => {
      const done =
        question.stage === 'answered' ? await scoreQuestion(question, interview.setup, examiner, work) : question
      onScored?.()
      return done
    }),
  )
  return { ...interview, state: { ...interview.state, questions } }
}
