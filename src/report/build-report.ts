import { undisputed } from '../interview/dispute.ts'
import { closedQuestions, type Interview } from '../interview/interview.ts'
import { commentOn, costliestFixes, whatToPractise } from './advice.ts'
import { calibrationNote } from './calibration-note.ts'
import { reportQuestion } from './report-question.ts'
import type { MeasuredAgreement, Report } from './report.ts'
import { meanOver, scoringsOf, totalOf } from './total.ts'
import { wording } from './wording.ts'

const distinct = (values: (string | null)[]): string[] => [...new Set(values.filter((value) => value !== null))]

/** `Calibration.report` supplies the agreement. Without it, the report says that it is not calibrated. */
export function buildReport(interview: Interview, agreement: MeasuredAgreement | null = null): Report {
  const { id, createdAt, setup, state } = interview
  const { rubric, examiner } = setup
  const { language } = setup.options
  const words = wording[language]
  const closed = closedQuestions(state)
  const questions = closed.map((question, index) => reportQuestion(question, index + 1, setup))
  const scores = closed.flatMap(scoringsOf)
  const total = totalOf(interview)

  const failed = questions.filter(({ problem }) => problem !== null).length
  const capped = questions.filter(({ cap }) => cap !== null).map(({ number }) => number)
  const disputed = questions.filter(({ disputes }) => disputes.length > 0).map(({ number }) => number)
  const assisted = questions.filter((question) => question.assisted).map(({ number }) => number)
  const overallBeforeDisputes = totalOf(undisputed(interview)).overall
  const notices = [
    examiner === 'builtin' && words.builtin,
    failed + total.counts.unasked > 0 && words.incomplete(failed, total.counts.unasked),
    assisted.length > 0 && words.assistedNotice(assisted),
    capped.length > 0 && words.cappedNotice(capped),
    disputed.length > 0 && words.disputedNotice(disputed, overallBeforeDisputes ?? 0),
  ]

  const dimensions = rubric.dimensions.map((dimension) => {
    const comment = commentOn(dimension, questions, words)
    const needsModel =
      examiner === 'builtin' && dimension.keyPointShare === 0 && dimension.criteria.every(({ rule }) => !rule)
    return {
      id: dimension.id,
      name: dimension.name[language],
      weight: dimension.weight,
      score: comment === null ? null : meanOver(closed, (scored) => scored.dimensions[dimension.id]),
      comment: comment ?? (needsModel ? words.needsModel : words.notAssessed),
    }
  })

  return {
    id,
    title: setup.job.title || words.untitled,
    createdAt,
    language,
    examiner,
    models: distinct(scores.map(({ model }) => model)),
    promptVersions: distinct(scores.map(({ promptVersion }) => promptVersion)),
    rubric: { id: rubric.id, version: rubric.version, name: rubric.name[language] },
    calibration: calibrationNote(agreement, rubric, language),
    pending: questions.some(({ pending }) => pending),
    ...total,
    overallBeforeDisputes,
    basis: words.basis(total.counts),
    notices: notices.filter((notice) => notice !== false),
    dimensions,
    fixes: costliestFixes(questions, words),
    practise: whatToPractise(questions, words),
    warmUp: state.questions.find(({ isWarmUp }) => isWarmUp)?.turns ?? [],
    questions,
  }
}
