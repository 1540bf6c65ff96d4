// The only place where an interview is handed to a role. What is not copied here, the role cannot see.
import type { Standard } from '../examiner/assess.ts'
import type { KeyPointBrief, PastQuestion, ProberBrief, QuestionerBrief } from '../examiner/examiner.ts'
import { kindsBetween } from '../examiner/kinds.ts'
import type { Shelf } from '../library/shelf.ts'
import { identityMask } from '../text/identity.ts'
import type { Past } from './attempt.ts'
import { laterQuestions, liveQuestions, type Interview, type Question, type Setup } from './interview.ts'
import { focusOf, latestAtEach } from './standing.ts'

export const pastQuestion = ({ topic, text, claim, requirement, source }: PastQuestion): PastQuestion => ({
  topic,
  text,
  claim,
  requirement,
  source,
})

export function questionerBrief({ setup, state }: Interview, past: Past): QuestionerBrief {
  const { language, seniority, kind, questionCount } = setup.options
  return {
    language,
    seniority,
    profile: setup.profile,
    job: setup.job,
    kinds: kindsBetween(kind, liveQuestions(state).length, questionCount + 1),
    planned: state.questions.filter(({ isWarmUp }) => !isWarmUp).map(pastQuestion),
    askedBefore: latestAtEach(past.asked).map(pastQuestion),
    ...(past.attempts.length > 0 && { focus: focusOf(setup, past.attempts) }),
  }
}

export function keyPointBrief({ options }: Setup, { kind, text, requirement }: Question): KeyPointBrief {
  return { language: options.language, seniority: options.seniority, kind, question: text, requirement }
}

/** A model can ask in one language from material in another. Its first question, which the user waits for, takes none. */
export async function withMaterial(
  brief: QuestionerBrief,
  { examiner }: Setup,
  shelf: Shelf,
): Promise<QuestionerBrief> {
  const isModel = examiner === 'model'
  return isModel && brief.planned.length === 0 ? brief : { ...brief, library: await shelf.materialFor(brief, isModel) }
}

export async function withReferences(brief: KeyPointBrief, { source }: Question, shelf: Shelf): Promise<KeyPointBrief> {
  return { ...brief, references: await shelf.referencesFor(brief, source) }
}

export function proberBrief({ setup, state }: Interview, { kind, claim, turns, isCore }: Question): ProberBrief {
  const { language, seniority, persona } = setup.options
  // A résumé must not steer the follow-ups that are compared. Core questions come first, so no index shifts.
  const later = laterQuestions(state, setup.options).filter((question) => !isCore || question.isCore)
  const laterTopics = later.map(({ topic }) => topic)
  return { language, seniority, persona, kind, claim, turns, laterTopics, aim: state.awaiting ?? 'probe' }
}

export function standardOf({ rubric, options, candidateName }: Setup): Standard {
  return { rubric, language: options.language, mask: identityMask(candidateName) }
}
