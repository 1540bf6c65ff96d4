// What the findings add up to. It is all arithmetic, so the report needs no further model call.
import type { Dimension } from '../scoring/rubric.ts'
import { sum } from '../scoring/score.ts'
import type { Fix, ReportFinding, ReportQuestion } from './report.ts'
import { rounded } from './total.ts'
import type { Wording } from './wording.ts'

interface Placed {
  question: ReportQuestion
  finding: ReportFinding
}

const SHOWN = 3
export const WEAK_BELOW = 75

const placed = (questions: readonly ReportQuestion[]): Placed[] =>
  questions.flatMap((question) => question.findings.map((finding) => ({ question, finding })))
const lostIn = (group: readonly Placed[]): number => sum(group.map(({ finding }) => finding.pointsLost))
const numbersIn = (group: readonly Placed[]): number[] => [...new Set(group.map(({ question }) => question.number))]

/** Losses that share a key, the costliest group first and the costliest loss first in each. */
function grouped(findings: readonly Placed[], keyOf: (loss: Placed) => string): [Placed, ...Placed[]][] {
  const losses = findings
    .filter(({ finding }) => finding.pointsLost > 0)
    .toSorted((a, b) => b.finding.pointsLost - a.finding.pointsLost)
  const groups = [...Map.groupBy(losses, keyOf).values()] as [Placed, ...Placed[]][]
  return groups.toSorted((a, b) => lostIn(b) - lostIn(a))
}

/** A criterion is one habit across the interview; key points are one gap for each question. */
export function costliestFixes(questions: readonly ReportQuestion[], words: Wording): Fix[] {
  const counted = questions.filter(({ status }) => status !== 'unscored').length
  const groups = grouped(placed(questions), ({ question, finding }) =>
    finding.type === 'key-point' ? `#${question.number}` : finding.criterion,
  )
  const fixes = groups.map((group): Fix => {
    const [{ question, finding }] = group
    const pointTitle =
      finding.verdict === 'wrong' ? words.wrongPoint(question.topic) : words.missedPoints(question.topic)
    return {
      title: finding.type === 'key-point' ? pointTitle : finding.name,
      points: rounded(lostIn(group) / counted, 1),
      questions: numbersIn(group),
      criterion: finding.criterion,
      quote: finding.quotes[0] ?? null,
      reason: finding.reason ?? null,
      advice: finding.advice ?? '',
    }
  })
  const skipped = questions.filter(({ status }) => status === 'skipped').map(({ number }) => number)
  if (skipped.length > 0) {
    const points = rounded((100 * skipped.length) / counted, 1)
    fixes.push({
      title: words.skipped,
      points,
      questions: skipped,
      criterion: null,
      quote: null,
      reason: null,
      advice: words.skippedAdvice,
    })
  }
  return fixes.toSorted((a, b) => b.points - a.points).slice(0, SHOWN)
}

/** Null where nothing in the dimension was assessed. */
export function commentOn(dimension: Dimension, questions: readonly ReportQuestion[], words: Wording): string | null {
  const checks = placed(questions).filter(
    ({ finding: { type, criterion, verdict } }) =>
      verdict !== 'not_assessed' &&
      (type === 'key-point' ? dimension.keyPointShare > 0 : dimension.criteria.some(({ id }) => id === criterion)),
  )
  if (checks.length === 0) return null
  const nameOf = ({ finding }: Placed): string => (finding.type === 'key-point' ? words.keyPoints : finding.name)
  const [weakest] = grouped(checks, nameOf)
  const met = checks.filter(({ finding }) => finding.verdict === 'met').length
  const comment = weakest
    ? words.someMet(
        met,
        checks.length,
        nameOf(weakest[0]),
        numbersIn(weakest).toSorted((a, b) => a - b),
      )
    : words.allMet(met)
  return questions.some(({ status }) => status === 'skipped') ? comment + words.skipsCount : comment
}

export function whatToPractise(questions: readonly ReportQuestion[], words: Wording): string[] {
  const weakest = questions
    .filter(({ score }) => score !== null && score < WEAK_BELOW)
    .toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0))
  const redo = weakest.slice(0, SHOWN).map(({ number, topic, status, keyPoints, findings }) => {
    const missed = findings
      .filter(({ type, pointsLost }) => type === 'key-point' && pointsLost > 0)
      .map(({ name }) => name)
    return words.redo(
      number,
      topic,
      (status === 'skipped' ? keyPoints : missed).map((point) => point.replace(/[.。]$/, '')),
    )
  })
  const criteria = placed(questions).filter(({ finding }) => finding.type === 'criterion')
  const habits = grouped(criteria, ({ finding }) => finding.criterion)
    .slice(0, 1)
    .map(([{ finding }]) => words.habit(finding.name, finding.advice ?? ''))
  const advice = [...redo, ...habits]
  return advice.length === 0 && questions.some(({ status }) => status === 'scored') ? [words.harder] : advice
}
