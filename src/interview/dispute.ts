// A second look at one finding. The scorer is told which check to look at and where, so its request differs from
// the first; it is never told the candidate's argument or the first verdict, so there is nothing to be swayed by.
import { z } from 'zod'
import { assess, type Scored } from '../examiner/assess.ts'
import type { Examiner } from '../examiner/examiner.ts'
import type { Work } from '../model/gateway.ts'
import { Problem } from '../problem.ts'
import { scoreFindings } from '../scoring/score.ts'
import { now } from '../time.ts'
import { standardOf } from './briefs.ts'
import { closedQuestions, type Interview, type State } from './interview.ts'
import { notEnded } from './problems.ts'

export const objectionSchema = z
  .object({
    question: z.int().describe("The question's `number` in the report."),
    criterion: z.string().max(100),
    quote: z.string().trim().max(2000).optional().describe('Words of the answer that the finding overlooked.'),
    note: z.string().trim().max(2000).optional().describe('Kept in the report, and never shown to the scorer.'),
  })
  .meta({ id: 'Objection' })
export type Objection = z.infer<typeof objectionSchema>

const notDisputable = (): Problem =>
  new Problem('not-disputable', {
    en: 'That question has no such finding that lost anything. Take the number and the criterion from the report.',
    zh: '这道题没有这样一条失分的评语。请按报告填写题号和检查项。',
  })

const notInAnswer = (): Problem =>
  new Problem('quote-not-in-answer', {
    en: 'Those words are not in your answer. Copy them exactly: only what you said at the time can count.',
    zh: '你的回答里没有这些话。请照原文填写：只有当时说过的内容才算数。',
  })

const alreadyDisputed = (): Problem =>
  new Problem(
    'already-disputed',
    {
      en: 'This finding has had its second look. To do better, try the question again from the report.',
      zh: '这条评语已经复核过了。想提高分数，请从报告中重答这道题。',
    },
    'conflict',
  )

const noSecondVerdict = (): Problem =>
  new Problem(
    'no-second-verdict',
    {
      en: 'The second look gave no usable verdict on this finding. Nothing has changed, and you can try again.',
      zh: '复核没有对这条评语给出可用的结论。原结果未变，可以重试。',
    },
    'unavailable',
  )

function disputed(state: State, { question: number, criterion, quote }: Objection) {
  if (state.status !== 'ended') throw notEnded()
  const question = closedQuestions(state)[number - 1]
  const before = question?.assessment
  if (!question || before?.status !== 'scored') throw notDisputable()
  if (question.disputes?.some((dispute) => dispute.criterion === criterion)) throw alreadyDisputed()
  const finding = before.findings.find((candidate) => candidate.criterion === criterion)
  if (!finding || finding.verdict === 'met' || finding.verdict === 'not_assessed') throw notDisputable()
  if (quote && !question.turns.some(({ kind, text }) => kind === 'answer' && text.includes(quote))) throw notInAnswer()
  return { question, before, finding }
}

export function scoreAgain({ setup, state }: Interview, objection: Objection, examiner: Examiner, work: Work) {
  const { question } = disputed(state, objection)
  const review = { criterion: objection.criterion, quote: objection.quote }
  return assess({ ...question, keyPoints: question.keyPoints ?? [], review }, standardOf(setup), examiner, work)
}

/** Only the disputed verdict is taken from the second scoring, up or down, so a dispute cannot re-roll the others. */
export function withDispute(interview: Interview, objection: Objection, second: Scored): State {
  const state = structuredClone(interview.state)
  const { question, before, finding } = disputed(state, objection)
  const { criterion, quote, note } = objection
  const revised = second.findings.find((candidate) => candidate.criterion === criterion)
  if (!revised || revised.verdict === 'not_assessed') throw noSecondVerdict()
  const score = scoreFindings(before.findings.with(before.findings.indexOf(finding), revised), interview.setup.rubric)
  if (!score) throw noSecondVerdict()

  const after = { ...before, ...score, model: second.model, promptVersion: second.promptVersion }
  const dispute = { at: now(), criterion, quote: quote || null, note: note || null, before, after }
  question.assessment = after
  question.disputes = [...(question.disputes ?? []), dispute]
  state.isReportSaved = false
  return state
}

/** The interview as it was first scored. People dispute only losses, so only these scores are fair to calibrate. */
export function undisputed(interview: Interview): Interview {
  const questions = interview.state.questions.map(({ disputes, ...question }) => ({
    ...question,
    assessment: disputes?.[0]?.before ?? question.assessment,
  }))
  return { ...interview, state: { ...interview.state, questions } }
}
