// All that a candidate's link shows. Each field is copied by name, so nothing added to an interview reaches it unasked.
import { z } from 'zod'
import { examinerSchema } from '../examiner/question.ts'
import type { InterviewView } from '../interview/view.ts'
import { languageSchema } from '../schemas.ts'
import type { Candidate } from './candidate-repository.ts'
import type { Opening } from './opening.ts'
import { interviewerFailed, questionerFailed } from './problems.ts'

export const invitationSchema = z
  .object({
    name: z.string(),
    title: z.string(),
    language: languageSchema,
    coreQuestions: z.int(),
    resumeQuestions: z.int().describe('Asked only of someone who gives a résumé.'),
    followUpLimit: z.int(),
    readers: z.string().describe('Who will read the answers.'),
    examiner: examinerSchema,
    remotes: z.array(z.string()).describe('The outside model services that the answers are sent to.'),
    retentionDays: z.int(),
    expiresAt: z.string().nullable(),
    started: z.object({ interviewId: z.string(), eraseAt: z.string() }).nullable(),
  })
  .meta({ id: 'Invitation' })
export type Invitation = z.infer<typeof invitationSchema>

export function invitationOf(
  { name, expires_at, erase_at, interview_id }: Pick<Candidate, 'name' | 'expires_at' | 'erase_at' | 'interview_id'>,
  opening: Opening,
): Invitation {
  const { title, resumeQuestions, readers, examiner, retentionDays, options } = opening
  return {
    name,
    title,
    language: options.language,
    coreQuestions: opening.questions.length,
    resumeQuestions,
    followUpLimit: options.followUpLimit,
    readers,
    examiner,
    remotes: [...new Set(Object.values(opening.models ?? {}).flatMap(({ remote }) => remote ?? []))],
    retentionDays,
    expiresAt: expires_at,
    started: interview_id === null ? null : { interviewId: interview_id, eraseAt: erase_at },
  }
}

/** A source would lead to the bank's key points, and a model's name and failures are the owner's business. */
export function candidateView(view: InterviewView): InterviewView {
  const { id, revision, title, status, options, examiner, position, waitingFor, canSkip } = view
  return {
    id,
    revision,
    title,
    status,
    options,
    examiner,
    position,
    waitingFor,
    canSkip,
    model: null,
    practice: null,
    help: null,
    targetId: null,
    problem: view.problem && (canSkip ? interviewerFailed() : questionerFailed()).toRecord(),
    questions: view.questions.map(({ number, kind, topic, claim, turns }) => ({
      number,
      kind,
      topic,
      claim,
      turns,
      requirement: null,
      source: null,
      assisted: null,
    })),
  }
}
