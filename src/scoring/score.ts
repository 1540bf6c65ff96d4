// Findings become numbers here, and nowhere else.
import { isKeyPoint, type Finding } from './finding.ts'
import type { Dimension, Rubric } from './rubric.ts'

/** The most that a fluent answer can earn when it is not right. */
export const CAP = 40

export interface ScoredFinding extends Finding {
  pointsLost: number
}

export interface QuestionScore {
  score: number
  coverage: number | null
  /** What capped the score: a `wrong` key point, or every key point `missed`. */
  cap: 'wrong' | 'missed' | null
  /** Those that had something assessed. */
  dimensions: Record<string, number>
  findings: ScoredFinding[]
}

const credits = { met: 1, partly: 0.5, wrong: 0, absent: 0, not_assessed: 0 }
export const creditOf = (finding: Pick<Finding, 'verdict'>): number => credits[finding.verdict]

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
export const mean = (values: readonly number[]): number | null =>
  values.length === 0 ? null : sum(values) / values.length

/** Each assessed finding's part in a dimension. The parts add up to 1, however many findings are missing. */
function partsOf(dimension: Dimension, assessed: Finding[]): [Finding, number][] {
  const criteria = assessed.filter((finding) => dimension.criteria.some(({ id }) => id === finding.criterion))
  const keyPoints = dimension.keyPointShare > 0 ? assessed.filter(({ criterion }) => isKeyPoint(criterion)) : []
  const spread = (findings: Finding[], share: number): [Finding, number][] =>
    findings.map((finding) => [finding, share / findings.length])
  if (criteria.length === 0 || keyPoints.length === 0) return spread([...criteria, ...keyPoints], 1)
  return [...spread(criteria, 1 - dimension.keyPointShare), ...spread(keyPoints, dimension.keyPointShare)]
}

function capOf(keyPoints: Finding[]): { cap: 'wrong' | 'missed'; causes: Finding[] } | null {
  const wrong = keyPoints.filter(({ verdict }) => verdict === 'wrong')
  if (wrong.length > 0) return { cap: 'wrong', causes: wrong }
  const allMissed = keyPoints.length > 0 && keyPoints.every(({ verdict }) => verdict === 'absent')
  return allMissed ? { cap: 'missed', causes: keyPoints } : null
}

/** Null when nothing that counts was assessed. The score and the points lost add up to 100. */
export function scoreFindings(findings: readonly Finding[], rubric: Rubric): QuestionScore | null {
  const assessed = findings.filter(({ verdict }) => verdict !== 'not_assessed')
  const counted = rubric.dimensions
    .map((dimension) => ({ dimension, parts: partsOf(dimension, assessed) }))
    .filter(({ parts }) => parts.length > 0)
  const totalWeight = sum(counted.map(({ dimension }) => dimension.weight))
  if (totalWeight === 0) return null

  const lost = new Map<Finding, number>()
  const charge = (finding: Finding, points: number): void => void lost.set(finding, (lost.get(finding) ?? 0) + points)
  const dimensions: Record<string, number> = {}
  for (const { dimension, parts } of counted) {
    dimensions[dimension.id] = 100 * sum(parts.map(([finding, part]) => part * creditOf(finding)))
    const worth = (100 * dimension.weight) / totalWeight
    for (const [finding, part] of parts) charge(finding, worth * part * (1 - creditOf(finding)))
  }

  const keyPoints = assessed.filter(({ criterion }) => isKeyPoint(criterion))
  const uncapped = Math.max(0, 100 - sum([...lost.values()]))
  const capped = uncapped > CAP ? capOf(keyPoints) : null
  for (const cause of capped?.causes ?? []) charge(cause, (uncapped - CAP) / (capped?.causes.length ?? 1))

  return {
    score: capped ? CAP : uncapped,
    coverage: mean(keyPoints.map((finding) => finding.share ?? creditOf(finding))),
    cap: capped?.cap ?? null,
    dimensions,
    findings: findings.map((finding) => ({ ...finding, pointsLost: lost.get(finding) ?? 0 })),
  }
}
