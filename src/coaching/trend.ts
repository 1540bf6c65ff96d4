// Scores over time. Only whole interviews count: a retry has had its feedback, and a drill may have had help.
import type { Scorer } from '../calibration/scorer.ts'
import type { StoredSummary } from '../interview/present.ts'
import { rounded } from '../report/total.ts'
import type { Rubric } from '../scoring/rubric.ts'
import { mean } from '../scoring/score.ts'
import { changeAcrossQuestions, type Spread } from './change.ts'
import type { Trend } from './views.ts'

const MOST_POINTS = 30
const MOST_COMPARED = 3
const total = { id: null, name: { en: 'Total', zh: '总分' } }

export interface Series {
  scorer: Scorer
  /** Oldest first. */
  interviews: StoredSummary[]
  latestId: string
}

/** One series for each scorer, the latest used first. `interviews` run latest first. */
export function seriesIn(interviews: readonly StoredSummary[]): Series[] {
  const scored = interviews.filter(({ asked }) => asked.some(({ outcome }) => outcome?.dimensions))
  return [...Map.groupBy(scored, ({ scorer }) => scorer?.key).values()].flatMap((same) =>
    same[0]?.scorer ? { scorer: same[0].scorer, interviews: same.toReversed(), latestId: same[0].id } : [],
  )
}

/** Each question's score in a dimension, or in all. As in a report, a skip earns nothing in whatever was assessed. */
function scoresIn({ asked }: StoredSummary, dimension: string | null): number[] {
  const outcomes = asked.flatMap(({ outcome }) => outcome ?? [])
  if (dimension === null) return outcomes.map(({ score }) => score)
  if (outcomes.every(({ dimensions }) => dimensions?.[dimension] === undefined)) return []
  return outcomes.flatMap(({ dimensions }) => (dimensions ? (dimensions[dimension] ?? []) : 0))
}

function scoreIn(summary: StoredSummary, dimension: string | null): number | null {
  if (dimension === null) return summary.overall
  const value = mean(scoresIn(summary, dimension))
  return value === null ? null : rounded(value)
}

export function trendOf({ scorer, interviews }: Series, rubric: Rubric, noise: Spread | null): Trend {
  const shown = interviews.slice(-MOST_POINTS)
  const compared = Math.min(MOST_COMPARED, Math.floor(interviews.length / 2))
  const [first, last] = [interviews.slice(0, compared), interviews.slice(interviews.length - compared)]
  const measures = [total, ...rubric.dimensions]
    .filter(({ id }) => shown.some((summary) => scoreIn(summary, id) !== null))
    .map(({ id, name }) => {
      const scoresOf = (summary: StoredSummary): number[] => scoresIn(summary, id)
      return { id, name, change: changeAcrossQuestions(first.flatMap(scoresOf), last.flatMap(scoresOf), noise) }
    })
  const points = shown.map((summary) => ({
    interviewId: summary.id,
    at: summary.satAt,
    scores: measures.map(({ id }) => scoreIn(summary, id)),
  }))
  const unassessed = rubric.dimensions
    .filter(({ id }) => measures.every((one) => one.id !== id))
    .map(({ name }) => name)
  return { scorer, interviews: interviews.length, compared, points, measures, unassessed }
}
