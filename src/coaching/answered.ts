import { closedQuestions, type Interview, type Question } from '../interview/interview.ts'
import type { InterviewRepository } from '../interview/repository.ts'
import { notEnded } from '../interview/problems.ts'
import { reportQuestion } from '../report/report-question.ts'
import type { ReportQuestion } from '../report/report.ts'
import { noSuchAttempt } from './problems.ts'
import type { Place } from './views.ts'

/** One question of an ended interview, read whole. */
export interface Answered {
  interview: Interview
  question: Question
  review: ReportQuestion
}

export async function endedInterview(repository: InterviewRepository, id: string): Promise<Interview> {
  const interview = await repository.getOwn(id)
  if (interview.state.status !== 'ended') throw notEnded()
  return interview
}

export async function answeredAt(repository: InterviewRepository, { interviewId, number }: Place): Promise<Answered> {
  const interview = await endedInterview(repository, interviewId)
  const question = closedQuestions(interview.state)[number - 1]
  if (!question) throw noSuchAttempt()
  return { interview, question, review: reportQuestion(question, number, interview.setup) }
}
