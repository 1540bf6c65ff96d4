import type { QuestionKind } from '../scoring/question-kind.ts'
import type { InterviewKind } from './choices.ts'

const cycles: Record<InterviewKind, QuestionKind[]> = {
  mixed: ['experience', 'knowledge', 'experience', 'behavioural', 'knowledge', 'design', 'experience', 'knowledge'],
  technical: ['knowledge'],
  project: ['experience'],
  behavioural: ['behavioural'],
  'system-design': ['design'],
}

/** The kinds of an interview's questions from `start` up to `end`. */
export function kindsBetween(kind: InterviewKind, start: number, end: number): QuestionKind[] {
  const cycle = cycles[kind]
  return Array.from({ length: end }, (_, index) => cycle[index % cycle.length] ?? 'experience').slice(start)
}

const askedAboutThePast =
  /\b(?:a time|a situation|an occasion|have you ever|did you|your (?:last|previous|current|own) (?:job|role|project|team)|a project (?:that )?you|you(?:['’]ve| have) (?:built|led|worked|done))\b|[讲说谈聊分享].{0,6}一次|你(?:曾经|做过|负责过|遇到过|当时)|你的项目|你.{0,12}的经历/i

/** The kind of a question that Viva did not write. */
export function guessKind(question: string): QuestionKind {
  if (askedAboutThePast.test(question))
    return /team|conflict|disagree|colleague|mistake|feedback|同事|冲突|分歧|失败/i.test(question)
      ? 'behavioural'
      : 'experience'
  return /\bdesign an?\b|设计一[个套]/i.test(question) ? 'design' : 'knowledge'
}
