import type { Mask } from '../text/identity.ts'
import { bareText, plainLine } from '../text/plain.ts'
import { sentencesOf, splitSentences } from '../text/sentences.ts'
import { estimateTokens } from '../text/tokens.ts'
import { isEmptyTalk } from './empty-talk.ts'
import type { Quote } from './finding.ts'

export interface Utterance {
  role: 'interviewer' | 'candidate'
  kind: string
  text: string
}

/** One sentence of the candidate's, which a finding may cite by its number. */
export interface Sentence {
  number: number
  quote: Quote
  /** What an examiner reads: masked, and without Markdown. */
  text: string
  isCode: boolean
  inFirstAnswer: boolean
  /** Filler, repeats and echoes of the interviewer support nothing. */
  supports: boolean
}

const echoLeadIn = /^(?:(?:so|well)?(?:youasked|youreasking|thequestionis)(?:me|about)?|[你您]问的是|问题是|关于)/u
/** A passage this long is not repeated by chance. */
const SURE_ECHO_TOKENS = 12

/** Compares the words in order: an answer may well use all the question's words in another. */
function isEcho(bare: string, heard: string[]): boolean {
  const said = bare.replace(echoLeadIn, '')
  if (estimateTokens(said) >= SURE_ECHO_TOKENS) return heard.join('').includes(said)
  return heard.some((sentence) => sentence.includes(said) && said.length >= 0.8 * sentence.length)
}

/**
 * The candidate's sentences in one exchange. Those that support nothing are left out, so that padding
 * cannot change what an examiner reads, unless there is nothing else to read.
 */
export function evidenceOf(turns: readonly Utterance[], quotedClaim: string | null, mask: Mask): Sentence[] {
  const view = (text: string): string => mask(plainLine(text))
  const heardIn = (text: string): string[] => sentencesOf(text).map((sentence) => bareText(view(sentence)))
  const firstAnswer = turns.findIndex((turn) => turn.kind === 'answer')
  const heard = heardIn(quotedClaim ?? '')
  const said = new Set<string>()
  const sentences: Omit<Sentence, 'number'>[] = []

  for (const [index, turn] of turns.entries()) {
    if (turn.role === 'interviewer') heard.push(...heardIn(turn.text))
    if (turn.kind !== 'answer') continue
    for (const { start, end, isCode } of splitSentences(turn.text, view)) {
      const quote = { turn: index, start, end, text: turn.text.slice(start, end) }
      const text = isCode ? mask(quote.text) : view(quote.text)
      const bare = bareText(text)
      const supports = !said.has(bare) && !isEmptyTalk(text) && !isEcho(bare, heard)
      said.add(bare)
      sentences.push({ quote, text, isCode, inFirstAnswer: index === firstAnswer, supports })
    }
  }

  const supporting = sentences.filter((sentence) => sentence.supports)
  return (supporting.length > 0 ? supporting : sentences).map((sentence, index) => ({ ...sentence, number: index + 1 }))
}
