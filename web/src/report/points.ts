export const formatScore = (score: number | null): string => (score === null ? '–' : String(Math.round(score)))

/** A small loss keeps a decimal, so that it never reads as nothing. */
export const formatPoints = (points: number): string => String(Number(points.toFixed(points < 10 ? 1 : 0)))
