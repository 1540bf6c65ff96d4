// What the chat's model is told of an interview: enough to pass on, and no contact details.
import type { InterviewView } from '../interview/view.ts'
import type { Report } from '../report/report.ts'
import { maskContacts } from '../text/contacts.ts'

export function turnSummary({ id, status, problem, questions, options }: InterviewView) {
  if (status === 'ended') return { interview: id, status, next: 'Call dimension_scorer and report_writer.' }
  if (status === 'paused') {
    return { interview: id, status, next: 'When the user wants to go on, call question_generator with this interview.' }
  }
  if (problem) {
    const next = 'Tell the user. To retry, call question_generator with this interview.'
    return { interview: id, problem: problem.message[options.language], next }
  }
  const question = questions.at(-1)
  const turn = question?.turns.findLast(({ role }) => role === 'interviewer')
  const claim = turn?.kind === 'question' ? question?.claim : null
  return {
    interview: id,
    status,
    question: `${question?.number}/${options.questionCount}`,
    kind: turn?.kind,
    fromResume: claim ? maskContacts(claim) : undefined,
    ask: maskContacts(turn?.text ?? ''),
  }
}

function totalOf({ id, examiner, models, overall, basis, notices }: Report) {
  return { interview: id, examiner, models, overall, basis, notices }
}

export function scoreSummary(report: Report) {
  return {
    ...totalOf(report),
    dimensions: report.dimensions.map(({ name, weight, score }) => ({ name, weight, score })),
    questions: report.questions.map(({ number, topic, status, score, problem }) => ({
      number,
      topic: maskContacts(topic),
      status,
      score,
      problem: problem?.message[report.language],
    })),
  }
}

export function findingsSummary(report: Report, number: number) {
  const question = report.questions.find((candidate) => candidate.number === number)
  if (!question) throw new Error(`There is no question ${number}. This interview has ${report.questions.length}.`)
  const findings = question.findings.map(({ name, verdict, pointsLost, reason, quotes }) => ({
    name: maskContacts(name),
    verdict,
    pointsLost,
    reason: reason && maskContacts(reason),
    quotes: quotes.map(({ text }) => maskContacts(text)),
  }))
  return { interview: report.id, number, status: question.status, score: question.score, cap: question.cap, findings }
}

export function reportSummary(report: Report, path: string | null) {
  const fixes = report.fixes.map(({ title, points, quote, advice }) => ({
    title: maskContacts(title),
    points,
    quote: quote && maskContacts(quote.text),
    advice: maskContacts(advice),
  }))
  return { ...totalOf(report), fixes, path }
}
