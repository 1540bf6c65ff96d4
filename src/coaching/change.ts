// Whether a difference between scores is more than chance. Two things blur it: the scorer, which may mark one
// answer differently twice, and the questions, which differ between interviews even if the scorer never wavers.
import type { Noise } from '../calibration/doctor/checkup.ts'
import { rounded } from '../report/total.ts'
import { mean, sum } from '../scoring/score.ts'
import type { Change } from './views.ts'

export type Spread = Pick<Noise, 'sd' | 'range'>

/** Rules give one answer one score. */
export const NO_NOISE: Spread = { sd: 0, range: 0 }

const FEWEST_ANSWERS = 4
/** A few answers can score alike by luck. One verdict is worth about this much, so no spread is taken as less. */
const LEAST_SD = 10
const Z = 1.96

/** Student's two-sided 95% point, by its Cornish-Fisher expansion: within 1% from 3 degrees of freedom. */
export const tAt = (freedom: number): number => Z + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3

function judged(difference: number, margin: number | null): Change {
  const shown = { difference: rounded(difference), margin: margin === null ? null : Math.ceil(margin) }
  if (shown.margin === null) return { ...shown, verdict: 'unmeasured' }
  // Compared as shown, so that the figures never seem to contradict the verdict.
  if (Math.abs(shown.difference) <= shown.margin) return { ...shown, verdict: 'unclear' }
  return { ...shown, verdict: difference > 0 ? 'better' : 'worse' }
}

/** Two answers to one question, where only the scorer's noise stands in the way. */
export function changeOnOneQuestion(before: number, after: number, noise: Spread | null): Change {
  return judged(after - before, noise && Math.max(noise.range, Z * Math.SQRT2 * noise.sd))
}

/** Answers to different questions, by Welch's test. */
export function changeAcrossQuestions(before: number[], after: number[], noise: Spread | null): Change | null {
  const [from, to] = [mean(before), mean(after)]
  if (from === null || to === null) return null
  if (Math.min(before.length, after.length) < FEWEST_ANSWERS)
    return { difference: rounded(to - from), margin: null, verdict: 'too-few' }
  if (!noise) return judged(to - from, null)

  const errors = [[before, from] as const, [after, to] as const].map(([scores, centre]) => {
    const freedom = scores.length - 1
    const variance = sum(scores.map((score) => (score - centre) ** 2)) / freedom
    return { freedom, squared: Math.max(variance, noise.sd ** 2, LEAST_SD ** 2) / scores.length }
  })
  const total = sum(errors.map(({ squared }) => squared))
  const freedom = total ** 2 / sum(errors.map((error) => error.squared ** 2 / error.freedom))
  return judged(to - from, Math.max(noise.range, tAt(freedom) * Math.sqrt(total)))
}
