/** Technologies whose names are everyday verbs too. */
const alsoVerbs: Record<string, RegExp> = {
  go: /(?<![A-Za-z])G[oO](?![A-Za-z]|[- ](?:to|the|above|beyond|live|deep|further|through|into|from|on|out|over)\b)/,
  react: /(?<![a-z])react(?![a-z]| (?:to|quickly|fast|calmly)\b)/i,
}

const patterns = new Map(Object.entries(alsoVerbs))

/** Whether a text has a phrase whole: "java" is in "Java8" and "熟悉Java", but not in "JavaScript". */
export function namesPhrase(text: string, phrase: string): boolean {
  const words = phrase.split(/[ -]/).map((word) => word.replace(/[.+]/g, '\\$&'))
  const source = /\p{Script=Han}/u.test(phrase) ? phrase : `(?<![a-z])${words.join('[ -]?')}(?![a-z])`
  const pattern = patterns.get(phrase) ?? new RegExp(source, 'i')
  patterns.set(phrase, pattern)
  return pattern.test(text)
}
