/**
 * How far a negation reaches, in English and Chinese. This reads marker words, not grammar: a negation runs to the end
 * of its clause, and back over its own subject. One that frames a statement ("it is not true that") takes all of it.
 */
import { normalise, piecesOf, retraction } from './negation-markers.ts'

/**
 * `topic` is the subject of a denial ("the cache" in "the cache does not help"). `open` follows a word such as
 * "without" or "avoids", which names a thing as readily as it rules it out. `negator` says nothing either way: it is
 * the denying word itself, or a clause that is denied twice.
 */
export type Stance = 'affirmed' | 'denied' | 'topic' | 'open' | 'negator'

export interface Stretch {
  text: string
  stance: Stance
}

export type Clause = Stretch[]

/** Whether some words are a statement that was looked for. */
type IsExpected = (words: string) => boolean

const opensClause = new Set(['stop', 'semicolon', 'pause', 'contrast', 'clause', 'reject', 'aside', 'denyBefore'])
const denies = new Set(['deny', 'denyObject', 'denyRest', 'reject'])
const emptySubject = /^ ?(?:(?:it|this|that)(?: is|['’]s) |[这那它]?并?)$/
const firstClause = /^[^,:;。]{0,200}/
/** What a speaker goes on to say for themselves, after denying something. */
const correction =
  /^ ?(?:(?:and )?(?:i|we|it is|it['’]s)\b|actually|in fact|rather|是(?!指)|我|其实|实际上?|应该?|只是)/
/** A long sentence is cited in parts, which end like this. */
const unfinished = /[,:;] ?$/

function deny(clauses: Clause[]): void {
  for (const clause of clauses) {
    const hasDenial = clause.some(({ stance }) => stance === 'negator')
    for (const stretch of clause) stretch.stance = hasDenial ? 'negator' : 'denied'
  }
}

/** What the earlier parts of a sentence leave to its next part. */
interface Begun {
  earlier: Clause[]
  startsFramed: boolean
  /** A colon has opened a list, whose semicolons end no statement. */
  startsListed: boolean
}

const fresh: Begun = { earlier: [], startsFramed: false, startsListed: false }
/** How many clauses of earlier parts "that is wrong" can reach back over. */
const FARTHEST_BACK = 30

function read(text: string, { earlier, startsFramed, startsListed }: Begun, isExpected: IsExpected) {
  let clause: Clause = []
  const clauses = [clause]
  let sentence = { clause: 0, position: 0 }
  const soFar = (): Clause[] => [...(sentence.clause === 0 ? earlier : []), ...clauses.slice(sentence.clause)]
  /** Everything is denied until the sentence ends or turns. */
  let isFramed = startsFramed && !correction.test(text)
  let isListed = startsListed
  let stance: Stance = isFramed ? 'denied' : 'affirmed'
  /** The stance around a bracket, which goes on after it. */
  let outside: Stance | undefined
  /** The stretch being written, which a following "not" takes as its subject. */
  let phrase: Stretch | undefined

  for (const { text: piece, kind, start } of piecesOf(text)) {
    const ahead = (): string => text.slice(start + piece.length, start + piece.length + 200)
    if (kind === 'denyBefore') deny(soFar())
    if (kind === 'stop' || kind === 'contrast') isFramed = false
    isListed = piece === ':' || (isListed && kind !== 'stop')
    if (opensClause.has(kind)) {
      isFramed &&= !correction.test(ahead())
      const around: Stance | undefined = piece.includes('(') ? stance : outside
      outside = piece.includes('(') ? stance : undefined
      stance = isFramed || (kind === 'aside' && around === 'denied') ? 'denied' : 'affirmed'
      clause = []
      clauses.push(clause)
      phrase = undefined
      if (kind === 'stop' || (kind === 'semicolon' && !isListed) || kind === 'contrast' || kind === 'denyBefore') {
        sentence = { clause: clauses.length - 1, position: start + piece.length }
      }
    }
    if (denies.has(kind)) {
      if (kind !== 'denyObject' && phrase?.stance === 'affirmed') phrase.stance = 'topic'
      clause.push({ text: piece, stance: 'negator' })
      if (isFramed && kind !== 'reject') deny([clause])
      stance = isFramed && kind !== 'reject' ? 'negator' : 'denied'
      // "It is not" denies one quality ("it is not free, indexes cost space") unless what follows is the statement itself.
      isFramed ||=
        kind === 'denyRest' ||
        (kind === 'deny' &&
          emptySubject.test(text.slice(sentence.position, Math.min(start, sentence.position + 20))) &&
          isExpected(firstClause.exec(ahead())?.[0] ?? ''))
      phrase = undefined
      continue
    }
    if (phrase && (kind === 'words' || kind === 'idiom')) {
      phrase.text += piece
    } else {
      phrase = { text: piece, stance }
      clause.push(phrase)
    }
    if (kind === 'open' && stance === 'affirmed') {
      // The verb is affirmed, so that "never avoids a scan" opposes "avoids a scan".
      stance = 'open'
      if (/without|unless/.test(piece)) phrase.stance = stance
      else phrase = undefined
    }
  }
  const open = soFar().slice(-FARTHEST_BACK)
  return {
    clauses,
    begun: unfinished.test(text) ? { earlier: open, startsFramed: isFramed, startsListed: isListed } : fresh,
  }
}

/** The clauses of a text, lower-cased, each as stretches that are affirmed or denied as a whole. */
export const clausesOf = (text: string): Clause[] => read(normalise(text), fresh, () => false).clauses

/**
 * The same for each sentence of an answer, where a denial may run on from one to the next. Where `expectsNo`,
 * "That is wrong." is the reply to the question, and takes nothing back.
 */
export function clausesOfEach(sentences: string[], isExpected: IsExpected, expectsNo: boolean): Clause[][] {
  let begun = fresh
  let previous: Clause[] = []
  return sentences.map((sentence) => {
    const text = normalise(sentence)
    if (!expectsNo && retraction.test(text)) deny(previous)
    const part = read(text, begun, isExpected)
    if (begun === fresh) previous = []
    previous.push(...part.clauses)
    begun = part.begun
    return part.clauses
  })
}
