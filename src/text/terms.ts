import { stemmer } from 'stemmer'

const englishStopWords = new Set(
  `a about after all also am an and any are as at be because been being both but by can could did do does doing each
  for from had has have having he her here his how i if in into is it its just me more most my of on one or other our
  out over s she should so some such t than that the their them then there these they this those through to too up us
  very was we were what when where which while who why will with would you your`.split(/\s+/),
)
/** Particles and pronouns that end a Chinese word, so that no bigram is made across them. */
const chineseBreaks = /[的了是我你他她它们吗呢吧啊呀嗯这那]/u
const tokenPattern = /\p{Script=Han}+|[\p{Script=Latin}\d]+(?:\+\+|#)?/gu

function chineseTerms(run: string): string[] {
  return run.split(chineseBreaks).flatMap((part) => {
    const characters = Array.from(part)
    if (characters.length <= 1) return characters
    return characters.slice(1).map((character, index) => `${characters[index]}${character}`)
  })
}

/**
 * The content terms of a text, in order: English stems, and Chinese bigrams, since dictionary
 * segmenters break technical words such as 缓存 apart. `C++` and `C#` stay whole.
 */
export function termsOf(text: string): string[] {
  const tokens = text.normalize('NFKC').toLowerCase().match(tokenPattern) ?? []
  return tokens.flatMap((token) => {
    if (/^\p{Script=Han}/u.test(token)) return chineseTerms(token)
    if (englishStopWords.has(token)) return []
    // Porter's rules cut these to "ad", apart from "add" and "adds".
    return token === 'added' || token === 'adding' ? ['add'] : [stemmer(token)]
  })
}

/** The share of `terms` that are also in `other`; 0 when there are none. */
export function shareIn(terms: ReadonlySet<string>, other: ReadonlySet<string>): number {
  return terms.size === 0 ? 0 : terms.intersection(other).size / terms.size
}
