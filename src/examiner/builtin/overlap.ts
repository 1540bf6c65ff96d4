/** How much of a key point's own wording an answer has, with the same stance. */
import type { Stance } from './negation.ts'
import type { Said, Statement } from './statements.ts'

export interface Overlap {
  share: number
  sentences: number[]
}

/** The terms that show a point, each with the stances that the point takes on it. */
export type Wanted = Map<string, { stances: Stance[]; weight: number }>

const mostQuotes = 3
const hanCharacter = /^\p{Script=Han}$/u

function agrees(said: Stance, wanted: Stance): boolean {
  if (said === 'open' || wanted === 'open' || wanted === 'topic') return true
  return (said === 'affirmed') === (wanted === 'affirmed')
}

/**
 * What each point asks for. The question gives its own terms away, so they count only where the points have no others,
 * and a point that merely restates the question stands or falls with the rest. A term that recurs tells the points
 * apart less, and weighs less.
 */
export function wantedBy(points: Statement[][], question: Statement[]): Wanted[] {
  const asked = new Set(question.flat().map(({ term }) => term))
  const everything = points.flat(2)
  const hasMore = everything.some(({ term, weight }) => weight >= 1 && !asked.has(term))
  const counts = ({ term }: Said): boolean => !hasMore || !asked.has(term)
  const uses = Map.groupBy(everything, ({ term }) => term)

  return points.map((point) => {
    const own = point.flat().filter(counts)
    const wanted: Wanted = new Map()
    for (const { term, weight, stance } of own.length > 0 ? own : everything.filter(counts)) {
      const stances = [...new Set(wanted.get(term)?.stances).add(stance)]
      wanted.set(term, { stances, weight: weight / Math.sqrt(uses.get(term)?.length ?? 1) })
    }
    return wanted
  })
}

/** A clause that denies a word of the point, or affirms one that the point denies, supports it in nothing. */
function termsShared(statement: Statement, wanted: Wanted): string[] {
  const shared: string[] = []
  const opposed: string[] = []
  for (const { term, weight, stance } of statement) {
    const stances = wanted.get(term)?.stances
    if (stances?.some((one) => agrees(stance, one))) shared.push(term)
    else if (stances && weight >= 1 && stance !== 'topic') opposed.push(term)
  }
  const agreed = new Set(shared)
  return opposed.every((term) => agreed.has(term)) ? shared : []
}

export function overlapWith(wanted: Wanted, sentences: { index: number; statements: Statement[] }[]): Overlap {
  const found = sentences
    .map(({ index, statements }) => ({ index, terms: new Set(statements.flatMap((one) => termsShared(one, wanted))) }))
    .toSorted((a, b) => b.terms.size - a.terms.size)
  const covered = new Set<string>()
  const cited: number[] = []
  for (const { index, terms } of found) {
    // Any Chinese sentence has a stray character of the point, and must not top up what another one showed.
    const isStray = cited.length > 0 && [...terms].every((term) => hanCharacter.test(term))
    if (isStray || terms.isSubsetOf(covered)) continue
    for (const term of terms) covered.add(term)
    cited.push(index)
  }
  let earned = 0
  let possible = 0
  for (const [term, { weight }] of wanted) {
    possible += weight
    if (covered.has(term)) earned += weight
  }
  return {
    share: earned === 0 ? 0 : earned / possible,
    sentences: cited.slice(0, mostQuotes).toSorted((a, b) => a - b),
  }
}
