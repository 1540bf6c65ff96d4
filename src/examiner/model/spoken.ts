// Replies that the candidate sees as they are written. Each opens with a tag, and nothing shows until
// the tag has, so reasoning that a server lets through is never taken for the interviewer's words.
import { shareIn, termsOf } from '../../text/terms.ts'

export const LONGEST_TURN = 700

const tagged = /^[\s*#>"“`]{0,8}([A-Za-z]+|问题|追问)\d?\**\s?[:：]\**\s*/

/** The tag in upper case, if the reply opens with one, and the first paragraph after it. */
export function readSpoken(reply: string): { tag: string | null; text: string; isOver: boolean } {
  const match = tagged.exec(reply)
  const [text = '', ...rest] = reply
    .slice(match?.[0].length ?? 0)
    .split(/\n\s*\n|\n(?=\W{0,2}(?:[A-Za-z]+|主题|候选人)\W{0,2}[:：])/)
  return {
    tag: match?.[1]?.toUpperCase() ?? null,
    text: text.trim(),
    isOver: rest.length > 0 || text.length > LONGEST_TURN,
  }
}

/** Fit to put to the candidate. Without a tag to say so, only a question mark shows that it is a question. */
export function isSayable(text: string, isTagged: boolean): boolean {
  const isPlaceholder = /^[<{[].*[>}\]]$/s.test(text)
  return (
    termsOf(text).length >= 2 && text.length <= LONGEST_TURN && !isPlaceholder && (isTagged || /[?？]["”]?$/.test(text))
  )
}

const REPEAT_SHARE = 0.8

/** Whether a question has nearly the same words as one of the others. */
export function repeats(text: string, others: readonly string[]): boolean {
  const terms = new Set(termsOf(text))
  return others.some((other) => {
    const otherTerms = new Set(termsOf(other))
    return Math.min(shareIn(terms, otherTerms), shareIn(otherTerms, terms)) >= REPEAT_SHARE
  })
}
