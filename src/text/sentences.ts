import { estimateTokens } from './tokens.ts'

export interface Span {
  start: number
  end: number
  isCode: boolean
}

/** A sentence longer than this is split into clauses, so that a quote points at one idea. */
const LONG_SENTENCE_TOKENS = 50
const SHORTEST_CLAUSE_TOKENS = 14
/** Dictated text has no punctuation at all, and is split at this many characters. */
const LONGEST_RUN = 300

const codeBlock = /^ {0,3}```[^\n`]*\n[^]*?(?:\n {0,3}```[^\S\n]*$|$(?![^]))/gm
const closers = String.raw`["'”’)）」*_]{0,4}`
const sentenceEnd = new RegExp(
  String.raw`\n|[。！？；]{1,9}${closers}|(?<!\b(?:e\.g|i\.e|vs|Mr|Mrs|Ms|Dr|approx|U\.S)|^ {0,8}\d{1,2})[.!?;]{1,9}${closers}(?=\s|$|\p{Script=Han})`,
  'gmu',
)
const clauseEnd = /[，：]|[,:](?=\s|\p{Script=Han})/gu
const longRun = new RegExp(String.raw`[^]{${LONGEST_RUN / 2},${LONGEST_RUN}}\s|[^]{1,${LONGEST_RUN}}`, 'gu')

function cutAfter(text: string, span: Span, boundary: RegExp): Span[] {
  const ends = Array.from(
    text.slice(span.start, span.end).matchAll(boundary),
    (match) => span.start + match.index + match[0].length,
  )
  return [...ends, span.end].map((end, index) => ({ start: ends[index - 1] ?? span.start, end, isCode: false }))
}

function trimmed(text: string, { start, end, isCode }: Span): Span[] {
  const raw = text.slice(start, end)
  const first = start + raw.length - raw.trimStart().length
  const length = raw.trim().length
  return length === 0 ? [] : [{ start: first, end: first + length, isCode }]
}

function intoClauses(text: string, sentence: Span, view: (text: string) => string): Span[] {
  const size = ({ start, end }: Span): number => estimateTokens(view(text.slice(start, end).trim()))
  if (size(sentence) <= LONG_SENTENCE_TOKENS) return [sentence]
  const clauses: Span[] = []
  for (const clause of cutAfter(text, sentence, clauseEnd)) {
    const last = clauses.at(-1)
    const isTail = clause.end === sentence.end && size(clause) < SHORTEST_CLAUSE_TOKENS / 2
    if (last && (isTail || size(last) < SHORTEST_CLAUSE_TOKENS)) last.end = clause.end
    else clauses.push(clause)
  }
  return clauses.flatMap((clause) =>
    clause.end - clause.start > LONGEST_RUN ? cutAfter(text, clause, longRun) : [clause],
  )
}

/**
 * Where a text's sentences lie; a fenced code block is one. Only white space falls between them.
 * Lengths are measured on `view` of the text, so that what the view hides cannot move a boundary.
 */
export function splitSentences(text: string, view = (sentence: string): string => sentence): Span[] {
  const prose = (start: number, end: number): Span[] =>
    cutAfter(text, { start, end, isCode: false }, sentenceEnd).flatMap((sentence) => intoClauses(text, sentence, view))

  const parts: Span[][] = []
  let position = 0
  for (const block of text.matchAll(codeBlock)) {
    const end = block.index + block[0].length
    parts.push(prose(position, block.index), [{ start: block.index, end, isCode: true }])
    position = end
  }
  parts.push(prose(position, text.length))
  return parts.flat().flatMap((span) => trimmed(text, span))
}

export const sentencesOf = (text: string): string[] =>
  splitSentences(text).map(({ start, end }) => text.slice(start, end))
