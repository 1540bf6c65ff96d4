import type { ReportFinding } from './report.ts'

/**
 * What a reader is told of the key points, counted from the verdicts that stand beside it. `coverage` is finer than
 * those, and may be above 0 where every point is missed.
 */
export function keyPointTally(findings: ReportFinding[]): { met: number; total: number } | null {
  const assessed = findings.filter(({ type, verdict }) => type === 'key-point' && verdict !== 'not_assessed')
  const met = assessed.filter(({ verdict }) => verdict === 'met').length
  return assessed.length > 0 ? { met, total: assessed.length } : null
}
