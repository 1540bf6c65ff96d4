// Two attempts at one question, side by side.
import { scorerBehind, type Scorer } from '../calibration/scorer.ts'
import type { ReportFinding } from '../report/report.ts'
import { scoredOf } from '../report/total.ts'
import { creditOf } from '../scoring/score.ts'
import type { Answered } from './answered.ts'
import { changeOnOneQuestion, type Spread } from './change.ts'
import type { Change, QuestionHistory } from './views.ts'

type Criteria = NonNullable<QuestionHistory['comparison']>['criteria']

const outcomes = ['lost', 'won', 'missing', 'kept'] as const

/** Saying nothing is a step up from saying something wrong, though neither earns anything. */
const worthOf = (finding: Pick<ReportFinding, 'verdict'>): number =>
  finding.verdict === 'wrong' ? -1 : creditOf(finding)

/** A skipped question met nothing. So did not a contradiction of the résumé, which a report lists only where it occurs. */
function verdictIn({ review }: Answered, { name, type }: ReportFinding): ReportFinding['verdict'] {
  if (review.status === 'skipped') return 'absent'
  const unlisted = type === 'claim' && review.claim !== null ? 'absent' : 'not_assessed'
  return review.findings.find((finding) => finding.name === name)?.verdict ?? unlisted
}

/** Matched by name, since two interviews may give one question different key points. Only what both assessed is listed. */
export function compareCriteria(earlier: Answered, later: Answered): Criteria {
  const named = new Map([...earlier.review.findings, ...later.review.findings].map((one) => [one.name, one]))
  return [...named.values()]
    .flatMap((finding): Criteria => {
      const [before, after] = [verdictIn(earlier, finding), verdictIn(later, finding)]
      if (before === 'not_assessed' || after === 'not_assessed') return []
      const gain = worthOf({ verdict: after }) - worthOf({ verdict: before })
      const outcome = gain > 0 ? 'won' : gain < 0 ? 'lost' : after === 'met' ? 'kept' : 'missing'
      return [{ name: finding.name, before, after, outcome }]
    })
    .toSorted((a, b) => outcomes.indexOf(a.outcome) - outcomes.indexOf(b.outcome))
}

function scorerAt({ question, interview: { setup } }: Answered): Scorer[] {
  const scored = scoredOf(question)
  return scored ? [scorerBehind([scored], setup.examiner, setup.rubric)] : []
}

export async function compareScores(
  earlier: Answered,
  later: Answered,
  noiseOf: (scorer: Scorer) => Promise<Spread | null>,
): Promise<Change> {
  const [before, after] = [earlier.review.score ?? 0, later.review.score ?? 0]
  const [scorer, other = scorer] = [earlier, later].flatMap(scorerAt)
  const unjudged = { difference: after - before, margin: null }
  if (earlier.review.assisted || later.review.assisted) return { ...unjudged, verdict: 'assisted' }
  const isScoredTwice = earlier.review.status === 'scored' && later.review.status === 'scored'
  const pointsDiffer = isScoredTwice && String(earlier.review.keyPoints) !== String(later.review.keyPoints)
  if (scorer?.key !== other?.key || pointsDiffer) return { ...unjudged, verdict: 'unlike' }
  return scorer ? changeOnOneQuestion(before, after, await noiseOf(scorer)) : { ...unjudged, verdict: 'unclear' }
}
