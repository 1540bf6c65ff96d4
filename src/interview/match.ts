import type { Job } from '../examiner/job.ts'
import { keywordsOf } from '../examiner/keywords.ts'
import { findCue } from '../examiner/builtin/mentions.ts'
import { plainLine } from '../text/plain.ts'
import { shareIn, termsOf } from '../text/terms.ts'
import { clipToTokens } from '../text/tokens.ts'
import type { RequirementMatch } from './view.ts'

/** A keyword is found in a line that has this share of its terms. */
const FOUND_FROM = 0.5
const MOST_EVIDENCE = 2
const offersChoice = /\bor\b|或|任一|至少一|\bone of\b|\//i

/** Compares each requirement's words with the résumé's. It needs no model, so it is ready at once. */
export function matchRequirements(job: Job, resume: string): RequirementMatch[] {
  const lines = resume
    .split('\n')
    .map(plainLine)
    .filter(Boolean)
    .map((text) => ({ text, terms: new Set(termsOf(text)) }))

  return job.requirements.map((requirement) => {
    const keywords = keywordsOf(requirement).map((keyword) => {
      const terms = new Set(termsOf(keyword))
      const holding = lines.filter((line) => shareIn(terms, line.terms) >= FOUND_FROM).slice(0, 20)
      // "No experience with Kafka" names Kafka without supporting it.
      const isDenied = ({ text }: { text: string }): boolean =>
        text.toLowerCase().includes(keyword.toLowerCase()) && findCue([keyword], [text]).length === 0
      return { keyword, lines: holding.filter((line) => !isDenied(line)) }
    })
    const found = keywords.filter((entry) => entry.lines.length > 0)
    const needed = keywords.length - (offersChoice.test(requirement) ? 1 : 0)
    const hits = Map.groupBy(
      found.flatMap((entry) => entry.lines),
      ({ text }) => text,
    )
    // Between lines with as many keywords, the longer is an achievement and the shorter a list of skills.
    const evidence = [...hits].toSorted(([a, inA], [b, inB]) => inB.length - inA.length || b.length - a.length)
    return {
      requirement,
      status: found.length === 0 ? 'unsupported' : found.length >= needed * (2 / 3) ? 'supported' : 'partly',
      found: found.map(({ keyword }) => keyword),
      missing: keywords.filter((entry) => !found.includes(entry)).map(({ keyword }) => keyword),
      evidence: evidence.slice(0, MOST_EVIDENCE).map(([text]) => clipToTokens(text, 120)),
    }
  })
}
