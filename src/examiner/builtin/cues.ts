import { termsOf } from '../../text/terms.ts'
import { type Clause, clausesOf } from './negation.ts'

export interface Word {
  stem: string
  denied: boolean
}

/** "add an index" also matches "added a covering index"; Chinese characters must be adjacent. */
const widestGap = 2
const wordPattern = /\p{Script=Han}|[\p{Script=Latin}\d]+(?:\+\+|#)?|%/gu
const han = /\p{Script=Han}/u

export function wordsOf(clauses: Clause[]): Word[] {
  return clauses.flat().flatMap(({ text, stance }) => {
    const denied = stance !== 'affirmed' && stance !== 'open'
    return (text.match(wordPattern) ?? []).map((word) => ({
      stem: word === 'an' ? 'a' : (termsOf(word)[0] ?? word),
      denied,
    }))
  })
}

/** A word that the cue itself denies may be denied in the answer; any other must not be. */
function standsAt(cue: Word[], words: Word[], position: number, index = 0): boolean {
  const wanted = cue[index]
  const word = words[position]
  if (!wanted || word?.stem !== wanted.stem || (word.denied && !cue.some(({ denied }) => denied))) return false
  const next = cue[index + 1]
  if (!next) return true
  const gap = han.test(wanted.stem) && han.test(next.stem) ? 0 : widestGap
  for (let step = 1; step <= gap + 1; step++) {
    if (standsAt(cue, words, position + step, index + 1)) return true
  }
  return false
}

/** A test of whether a sentence, already read into words, has one of the cues and does not deny it. */
export function cueTest(cues: string[]): (words: Word[]) => boolean {
  const phrases = cues.map((cue) => wordsOf(clausesOf(cue)))
  const byFirstWord = Map.groupBy(phrases, (phrase) => phrase[0]?.stem)
  return (words) =>
    words.some(({ stem }, position) => byFirstWord.get(stem)?.some((cue) => standsAt(cue, words, position)))
}

/** The indexes of the sentences that have one of the cues and do not deny it. */
export function findCue(cues: string[], sentences: string[]): number[] {
  const hasCue = cueTest(cues)
  return sentences.flatMap((sentence, index) => (hasCue(wordsOf(clausesOf(sentence))) ? [index] : []))
}
