import type { Check } from './checks.ts'
import type { Sentence } from './evidence.ts'
import type { Finding, Verdict } from './finding.ts'

/** What an examiner says of one check. It cites sentences by number, and never quotes or scores. */
export interface Judgement {
  verdict: Verdict
  cites: number[]
  reason?: string | undefined
  share?: number
}

const earns = (verdict: Verdict): boolean => verdict === 'met' || verdict === 'partly'

function citedBy({ verdict, cites }: Judgement, check: Check, sentences: readonly Sentence[]): Sentence[] {
  return sentences.filter(
    (sentence) =>
      cites.includes(sentence.number) &&
      (sentence.supports || verdict === 'absent') &&
      (sentence.inFirstAnswer || !check.firstAnswerOnly),
  )
}

/** Every verdict but `absent` must cite a sentence that can show it, and none that does not exist. */
export function stands(judgement: Judgement, check: Check, sentences: readonly Sentence[]): boolean {
  if (judgement.verdict === 'absent') return true
  const allExist = judgement.cites.every((cite) => sentences.some(({ number }) => number === cite))
  return allExist && citedBy(judgement, check, sentences).length > 0
}

/** A judgement as a finding with verbatim quotes; `not_assessed` where there is none, or it does not stand. */
export function toFinding(check: Check, judgement: Judgement | undefined, sentences: readonly Sentence[]): Finding {
  if (!judgement || !stands(judgement, check, sentences)) {
    return { criterion: check.id, verdict: 'not_assessed', quotes: [], afterPrompting: false }
  }
  const { verdict, reason, share } = judgement
  const cited = citedBy(judgement, check, sentences)
  return {
    criterion: check.id,
    verdict,
    ...(reason && verdict !== 'met' && { reason }),
    quotes: cited.map(({ quote }) => quote),
    afterPrompting: earns(verdict) && cited.every(({ inFirstAnswer }) => !inFirstAnswer),
    ...(share !== undefined && { share }),
  }
}

const firmness: Record<Verdict, number> = { absent: 0, partly: 1, met: 2, wrong: 2 }

/** Joins the judgements of two parts of a long answer. The later part corrects the earlier, or errs after it. */
export function joinParts(earlier: Judgement, later: Judgement): Judgement {
  return firmness[later.verdict] >= firmness[earlier.verdict] ? later : earlier
}
