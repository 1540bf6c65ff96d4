// The form of a bilingual description, and what is wrong with one that misses it.

export interface Language {
  /** A BCP 47 tag, which decides the script that the half must be written in. */
  code: string
  label: string
}

export type LanguagePair = readonly [Language, Language]

export const chineseAndEnglish: [Language, Language] = [
  { code: 'zh', label: '中文' },
  { code: 'en', label: '英文' },
]

/** ISO 15924 names that stand for several Unicode scripts, or for a variant of one. */
const unicodeScripts: Record<string, string[]> = {
  Hans: ['Han'],
  Hant: ['Han'],
  Jpan: ['Han', 'Hiragana', 'Katakana'],
  Kore: ['Hangul'],
}

/** Matches each letter of the language's script. Throws for a code that names no language. */
export function lettersOf(code: string): RegExp {
  const script = new Intl.Locale(code).maximize().script ?? 'unknown'
  const classes = (unicodeScripts[script] ?? [script]).map((name) => `\\p{Script=${name}}`)
  return new RegExp(`[${classes.join('')}]`, 'gu')
}

export function formOf([first, second]: LanguagePair): string {
  return `${first.label}:“…” ${second.label}:“…”`
}

const MAX_CHARS = 2000
const lineBreak = /[\n\v\f\r\u0085\u2028\u2029]/
const quote = '["“”＂]'

function opening({ label }: Language): string {
  return `${label.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\\s*[:：]\\s*${quote}`
}

/** Quotes and label words inside a half are content. */
function splitHalves(text: string, [first, second]: LanguagePair): [string, string] | undefined {
  const inner = new RegExp(`^${opening(first)}(.*)${quote}$`).exec(text)?.[1]
  const [one, two, ...more] = inner?.split(new RegExp(`${quote}\\s*${opening(second)}`)) ?? []
  return one === undefined || two === undefined || more.length > 0 ? undefined : [one.trim(), two.trim()]
}

/** Commands and file names put Latin letters into any language, so those never count against a half. */
function isWrittenIn(half: string, language: Language, other: Language): boolean {
  const own = half.match(lettersOf(language.code))?.length ?? 0
  const foreign = half.replaceAll(/\p{Script=Latin}/gu, '').match(lettersOf(other.code))?.length ?? 0
  return own > 0 && own >= foreign
}

/** Says what is wrong, or gives `undefined` for a good description. */
export function faultOf(description: unknown, languages: LanguagePair): string | undefined {
  if (typeof description !== 'string') return 'it is not a string'
  if (description.length > MAX_CHARS) return `it is longer than ${MAX_CHARS} characters`
  const text = description.trim()
  if (lineBreak.test(text)) return 'it has more than one line'

  const [first, second] = languages
  const halves = splitHalves(text, languages)
  if (!halves) {
    return splitHalves(text, [second, first]) ? `${first.label} must come first` : 'it lacks the two quoted halves'
  }
  if (!isWrittenIn(halves[0], first, second)) return `the ${first.label} half is not in that language`
  if (!isWrittenIn(halves[1], second, first)) return `the ${second.label} half is not in that language`
  return halves[0] === halves[1] ? 'the halves are the same' : undefined
}
