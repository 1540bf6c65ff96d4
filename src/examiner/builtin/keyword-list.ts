/** Tells words that are merely listed from words that say something, by the small words that prose cannot do without. */

const separator = /[,，、;；:：。|\n]|\.(?!\w)|(?<=\p{Script=Han})[ /]+|[ /](?=\p{Script=Han})/u
const englishWord = /[A-Za-z][\w+#'’-]*/g
const englishGlue =
  /\b(?:an?|the|is|are|was|were|be|it|its|i|we|you|they|that|this|to|of|in|on|for|with|by|as|at|from|so|if|when|then|can|will|would|has|have|not|no|because|but|and|or)\b/gi
const hanCharacter = /\p{Script=Han}/gu
const chineseGlue = /[的了是我在把被就会要用都而但则为以个]/g

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0
/** A Chinese word is about two characters long. */
const wordsIn = (text: string): number => countOf(text, englishWord) + countOf(text, hanCharacter) / 2
const glueIn = (text: string): number => countOf(text, englishGlue) + countOf(text, chineseGlue)
const itemsOf = (text: string): string[] => text.split(separator).filter((item) => wordsIn(item) > 0)

/** Whether the text is at least `fewestItems` short items, or as many English words, with next to nothing joining them. */
export function isKeywordList(text: string, fewestItems: number): boolean {
  const words = wordsIn(text)
  const glue = glueIn(text) / words
  const items = itemsOf(text).length
  if (items >= fewestItems && words / items <= 2.5) return glue < 0.2
  const english = countOf(text, englishWord)
  return english >= fewestItems && english > words / 2 && glue < 0.08
}

/** Whether a key point only names things, so that naming them is a full answer. */
export function namesThings(point: string): boolean {
  const named = point.split(/[:：]|——|包括|分为/).at(-1) ?? point
  return wordsIn(named) / itemsOf(named.replace(/\b(?:and|or)\b|[和与及或]/g, ',')).length <= 3.5
}
