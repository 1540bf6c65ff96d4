// Retries and drills are ordinary short interviews, so they are stored, scored, recorded and erased as any other.
import type { ExaminerKind, WrittenQuestion } from '../examiner/question.ts'
import type { Interview, Setup } from '../interview/interview.ts'
import { startingState, withResult } from '../interview/machine.ts'
import { newId } from '../interview/new-interview.ts'
import type { Options } from '../interview/options.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'
import { now } from '../time.ts'
import type { Answered } from './answered.ts'

/** With a follow-up each, about five minutes. */
export const DRILL_QUESTIONS = 2

const noResume = { claims: [], skills: '' }

/** The questioner writes whatever `questions` leave open. */
export function practiceInterview(setup: Setup, questions: WrittenQuestion[]): Interview {
  const state = withResult({ ...startingState(setup.options), offersHelp: true }, setup.options, {
    type: 'questions',
    questions,
  })
  return { id: newId(), createdAt: now(), revision: 1, setup, state }
}

/** The same question, key points and rubric, so that the two attempts can be compared. */
export function retryOf({ interview, question }: Answered, examiner: ExaminerKind): Interview {
  const { setup } = interview
  const { kind, topic, text, claim, requirement, source, keyPoints, deeper } = question
  return practiceInterview(
    {
      ...setup,
      examiner,
      profile: noResume,
      options: { ...setup.options, questionCount: 1, warmUp: false },
      originId: interview.id,
    },
    [{ kind, topic, text, claim, requirement, source, keyPoints: keyPoints?.length ? keyPoints : null, deeper }],
  )
}

export const drillSetup = (topic: string, options: Options, examiner: ExaminerKind): Setup => ({
  options,
  examiner,
  job: { title: topic, requirements: [] },
  profile: noResume,
  candidateName: null,
  rubric: defaultRubric,
  isOnTopic: true,
})
