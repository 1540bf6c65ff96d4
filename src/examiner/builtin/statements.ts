/** What a text says, as content terms with the stance that it takes on each. */
import { termsOf } from '../../text/terms.ts'
import type { Clause, Stance, Stretch } from './negation.ts'
import { headTerm } from './synonyms.ts'

export interface Said {
  term: string
  /** How much it shows, against a word's 1. */
  weight: number
  stance: Stance
}

/** What one clause says. */
export type Statement = Said[]

const weights = { word: 1, figure: 2, wordPair: 0.5, character: 0.4 }
/** Words that frame or count the content and are none of it. */
const framing = new RegExp(
  String.raw`\b(?:for example|for instance|e\.g|i\.e|etc|and so (?:on|forth)|typically|usually|generally|following|either` +
    String.raw`|using|use[ds]?|may|might|must|only|every|whereas|however|therefore)\b` +
    '|[以如]下|主要|一般|通常|包[括含]|分为|例如|比如|由于|因此|所以|可以|进行|以及|或者' +
    '|[一两二三四五六七八九十几][个种类大点项]|[和与及或有由为在等]',
  'g',
)
/** An operator with its neighbours, such as `n/2`: the letters and digits alone say little. */
const operation = /\b(?=([a-z\d]{1,4} ?\)? ?[-+/^] ?\(? ?[a-z\d]{1,4})\b)[a-z\d]/g
const wordPattern = /\p{Script=Han}+|[\p{Script=Latin}\d]+(?:\+\+|#)?/gu
const han = /^\p{Script=Han}/u
/** The term for a bare "no" or "false". */
export const NO = '(no)'
const bareNo =
  /^(?:no|false|wrong|incorrect|not (?:true|correct)|(?:.{0,3}(?:叙述|说法))?是?(?:不正确|不对|错误?|不是|否)的?)$/
const bareYes = /^(?:yes|true|correct|(?:.{0,3}(?:叙述|说法))?是?(?:正确|对|是)的?)$/

function weightOf(term: string): number {
  if (/\d/.test(term)) return weights.figure
  return term.length === 1 ? weights.character : weights.word
}

/**
 * Beside the words themselves: their characters, which a Chinese paraphrase keeps more often (删除, 删减), and pairs
 * of English words, small ones included, which tell "by reference" from a passing "reference".
 */
function saidIn({ text, stance }: Stretch): Said[] {
  const found = new Map<string, number>()
  let previous: { form: string; isContent: boolean } | undefined
  for (const word of text.replace(framing, ' ').match(wordPattern) ?? []) {
    const terms = termsOf(word).map(headTerm)
    for (const term of terms) found.set(term, weightOf(term))
    if (han.test(word)) {
      for (const character of terms.join('')) found.set(character, weights.character)
      previous = undefined
      continue
    }
    const current = { form: terms[0] ?? word, isContent: terms.length > 0 }
    if (previous && (previous.isContent || current.isContent)) {
      found.set(`${previous.form} ${current.form}`, weights.wordPair)
    }
    previous = current
  }
  for (const [, written = ''] of text.matchAll(operation)) found.set(written.replace(/[ ()]/g, ''), weights.figure)
  return Array.from(found, ([term, weight]) => ({ term, weight, stance }))
}

function joinAlike(clause: Clause): Stretch[] {
  const joined: Stretch[] = []
  for (const stretch of clause) {
    const last = joined.at(-1)
    if (last?.stance === stretch.stance) last.text += stretch.text
    else joined.push({ ...stretch })
  }
  return joined
}

/** The many ways to answer a true-or-false question with one word are two terms. */
function bareReplyOf(clause: Clause): Said | undefined {
  const text = clause
    .map((stretch) => stretch.text)
    .join('')
    .replace(/^\P{L}+/u, '')
    .trim()
  if (bareNo.test(text)) return { term: NO, weight: weights.word, stance: 'open' }
  return bareYes.test(text) ? { term: '(yes)', weight: weights.word, stance: 'open' } : undefined
}

export function statementsOf(clauses: Clause[]): Statement[] {
  return clauses.map((clause) => {
    const reply = bareReplyOf(clause)
    return reply
      ? [reply]
      : joinAlike(clause).flatMap((stretch) => (stretch.stance === 'negator' ? [] : saidIn(stretch)))
  })
}
