import type { Report, ReportFinding, ReportQuestion } from '../../report/report.ts'
import type { Rule, Rubric } from '../../scoring/rubric.ts'
import { criteriaOf } from '../../scoring/checks.ts'

/** A finding as it is put before the panel, under the label by which they must cite it. */
export interface Exhibit {
  label: string
  question: ReportQuestion
  finding: ReportFinding
  rule: Rule | undefined
}

const LOSSES_A_QUESTION = 3
const CREDITS_A_QUESTION = 2

const gravity = ({ verdict, pointsLost }: ReportFinding): number => pointsLost + (verdict === 'wrong' ? 100 : 0)

/** Each question's gravest loss, then each one's first credit, and so on: any opening part of the list is fair to all. */
export function exhibitsIn({ questions }: Report, rubric: Rubric): Exhibit[] {
  const rules = new Map(criteriaOf(rubric).map(({ id, rule }) => [id, rule]))
  const ranked = questions.flatMap((question) => {
    const assessed = question.findings.filter(({ verdict }) => verdict !== 'not_assessed')
    const losses = assessed.filter(({ verdict }) => verdict !== 'met').toSorted((a, b) => gravity(b) - gravity(a))
    const credits = assessed.filter(({ verdict }) => verdict === 'met')
    // A missing figure or a "we" costs little, and is just what an interviewer remarks on.
    const kept = losses.filter(({ criterion }, rank) => rank < LOSSES_A_QUESTION || rules.get(criterion))
    return [
      ...kept.map((finding, rank) => ({ question, finding, round: 2 * rank })),
      ...credits.slice(0, CREDITS_A_QUESTION).map((finding, rank) => ({ question, finding, round: 2 * rank + 1 })),
    ]
  })
  return ranked
    .toSorted((a, b) => a.round - b.round)
    .map(({ question, finding }, index) => ({
      label: `F${index + 1}`,
      question,
      finding,
      rule: rules.get(finding.criterion),
    }))
}
