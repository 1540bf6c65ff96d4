/** How much of a key point's own wording an answer has, with the same stance. */
import { termsOf } from '../../text/terms.ts'
import type { Clause, Stance } from './negation.ts'

/** The content terms of one clause. */
export type Statement = { term: string; stance: Stance }[]

export interface Overlap {
  share: number
  sentences: number[]
}

const mostQuotes = 3

export function statementsOf(clauses: Clause[]): Statement[] {
  return clauses.map((clause) =>
    clause.flatMap(({ text, stance }) => (stance === 'negator' ? [] : termsOf(text).map((term) => ({ term, stance })))),
  )
}

function agrees(said: Stance, wanted: Stance): boolean {
  if (said === 'open' || wanted === 'open' || wanted === 'topic') return true
  return (said === 'affirmed') === (wanted === 'affirmed')
}

/** The point's terms with their stances. The question gives its own away, so they count only if there are no others. */
function wantedBy(point: Statement[], question: Statement[]): Map<string, Set<Stance>> {
  const asked = new Set(question.flat().map(({ term }) => term))
  const fresh = point.flat().filter(({ term }) => !asked.has(term))
  const wanted = new Map<string, Set<Stance>>()
  for (const { term, stance } of fresh.length > 0 ? fresh : point.flat()) {
    wanted.set(term, (wanted.get(term) ?? new Set<Stance>()).add(stance))
  }
  return wanted
}

/** A clause that contradicts the point in one term supports it in none. */
function termsShared(statement: Statement, wanted: Map<string, Set<Stance>>): string[] {
  const shared = statement.filter(({ term }) => wanted.has(term))
  const consistent = shared.every(({ term, stance }) =>
    wanted
      .get(term)
      ?.values()
      .some((one) => agrees(stance, one)),
  )
  return consistent ? shared.map(({ term }) => term) : []
}

export function overlapWith(
  point: Statement[],
  question: Statement[],
  sentences: { index: number; statements: Statement[] }[],
): Overlap {
  const wanted = wantedBy(point, question)
  const found = sentences
    .map(({ index, statements }) => ({ index, terms: new Set(statements.flatMap((one) => termsShared(one, wanted))) }))
    .toSorted((a, b) => b.terms.size - a.terms.size)
  const covered = new Set<string>()
  const cited: number[] = []
  for (const { index, terms } of found) {
    if (terms.isSubsetOf(covered)) continue
    for (const term of terms) covered.add(term)
    cited.push(index)
  }
  return {
    share: covered.size === 0 ? 0 : covered.size / wanted.size,
    sentences: cited.slice(0, mostQuotes).toSorted((a, b) => a - b),
  }
}
