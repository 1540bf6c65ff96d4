// Which subjects an interview turns to first. Both questioners hold to it.
import type { Focus, QuestionerBrief } from './examiner.ts'
import type { Claim } from './resume.ts'

/** The focus, without what this interview has covered already. */
export function stillWanted({ focus, planned }: Pick<QuestionerBrief, 'focus' | 'planned'>): Focus {
  return {
    requirements: focus?.requirements.filter((text) => planned.every(({ requirement }) => requirement !== text)) ?? [],
    claims: focus?.claims.filter((text) => planned.every(({ claim }) => claim !== text)) ?? [],
  }
}

/** Lower for what is pressing, in its order; then by how often a subject has been asked about. */
function rankOf(type: 'claim' | 'requirement', wanted: string[], brief: QuestionerBrief): (text: string) => number {
  const asked = Map.groupBy([...brief.planned, ...brief.askedBefore], (question) => question[type])
  return (text) => (wanted.includes(text) ? wanted.indexOf(text) - wanted.length : (asked.get(text)?.length ?? 0))
}

export function claimsInOrder(brief: QuestionerBrief): Claim[] {
  const rank = rankOf('claim', stillWanted(brief).claims, brief)
  return brief.profile.claims.toSorted((a, b) => rank(a.text) - rank(b.text))
}

export function requirementsInOrder(requirements: readonly string[], brief: QuestionerBrief): string[] {
  const rank = rankOf('requirement', stillWanted(brief).requirements, brief)
  return requirements.toSorted((a, b) => rank(a) - rank(b))
}
