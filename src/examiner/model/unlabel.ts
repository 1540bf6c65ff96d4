// Prompts label what a model may point to: `C1`, `R2`, `L1`, `K3`, `[4]`. A user has never seen those, and a small
// model copies them into its sentences.
import { bareText } from '../../text/plain.ts'
import { clipToTokens } from '../../text/tokens.ts'

const label = String.raw`(?<![A-Za-z\d])[CRLK]\d{1,2}(?![A-Za-z\d])|(?<![\w\]])\[\d{1,3}\]`
/** In brackets, or as the text's heading, a label is no part of the sentence. */
const uses = new RegExp(String.raw` ?[(（[【](${label})[)）\]】]|^(${label})[:：.、] ?|(${label})`, 'g')
const QUOTE_TOKENS = 60

/**
 * The text with each label removed, or replaced by the words that it stands for. Null if it has one whose meaning
 * is null. What the user's `material` says itself, such as "L2 cache", is no label.
 */
export function unlabel(text: string, meanings: ReadonlyMap<string, string | null>, material: string): string | null {
  const own = new Set(material.match(new RegExp(label, 'g')))
  let isClear = true
  const plain = text.replace(uses, (whole: string, aside?: string, heading?: string, word?: string) => {
    const name = aside ?? heading ?? word ?? ''
    const meaning = meanings.get(name)
    if (meaning === undefined || own.has(name)) return whole
    if (word === undefined || (meaning && bareText(text).includes(bareText(meaning)))) return ''
    isClear &&= meaning !== null
    return `“${clipToTokens(meaning ?? '', QUOTE_TOKENS).replace(/[.。；;]$/, '')}”`
  })
  return isClear ? plain.replace(/ {2,}/g, ' ').trim() : null
}

/** A text that is still being written, without an ending that may turn into a label. */
export const settled = (soFar: string): string => soFar.replace(/ ?[(（[【]?(?:(?<![A-Za-z\d])[CRL]\d{0,2})?$/, '')
