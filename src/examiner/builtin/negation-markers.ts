/** The words and punctuation, in English and Chinese, that start or end a negation. */

const auxiliaries = 'am|is|are|was|were|be|do|does|did|has|have|had|can|could|will|would|should|may|might|must'

/** "That is wrong", said of what came before. "That was wrong" regrets a deed, and denies nothing. */
const rejection = {
  en: `(?:(?:but|and) )?(?:that|this|which)(?: is|['’]s) (?:(?:simply|just|actually) )?
    (?:wrong|false|incorrect|untrue|not (?:true|correct|right|so|the case)|a (?:myth|misconception))`,
  zh: `(?:其实|显然)?并?是?(?:错误?|不对|不正确|不成立|一?个?误[区解])的?`,
}

/** At one position the first kind to match wins, so idioms come before the negators that they contain. */
const markers = {
  idiom: {
    en: `not (?:only|just|merely|simply|least|until)|(?:whether )?or not|no (?:matter|doubt|wonder|problem)
      |no (?:more|less|fewer|later) than|not null|not found|no-\\w+|not-\\w+`,
    zh: `不(?:仅仅?|但|只是?|止|光|单|同|断|管|论|少|错|久|得不|可变|可重复读|变[量式]|一致|足|良|停机|超过|外乎)|差不多|是不是
      |(?<![功性智技])能不能|会不会|(?<![主需])要不要|可不可|对不对|有没有|没(?:问题|错)|未[来知]|[淹沉埋]没|无非`,
  },
  denyBefore: {
    en: `(?<=[,—-] ?)${rejection.en}(?=[.!;]|$)`,
    zh: `(?:(?<=,)(?:但是?)?这(?:[个种]说法)?|的说法)${rejection.zh}(?=[。!;]|$)`,
  },
  denyRest: {
    en: `(?:not true|not the case|false|untrue|wrong to say|myth|misconception|incorrect|(?<=i )(?:doubt|disagree|deny)) that
      |not (?:think|believe|agree)(?! so\\b)`,
    zh: `不(?:认为|觉得|同意)(?!,)|不能说|误[以认]为|(?:并非如此|说法(?:不对|是?错误的?)|不是这样的?):`,
  },
  contrast: {
    en: `but|however|whereas|although|though|yet|instead(?! of)`,
    zh: `但是?|不过|然而|而是|可是|却|反而`,
  },
  reject: {
    en: `rather than|instead of|as opposed to|(?<=\\w )(?<!\\b(?:${auxiliaries}) )not(?= (?:the|an?|its|by|in|on) )`,
    zh: `而不是|而非`,
  },
  denyObject: {
    en: `no|neither|nor|none|nothing|nobody`,
    zh: `毫无`,
  },
  deny: {
    en: `not|never|unable to|fails? to`,
    zh: `没有?|不是?|未|并非|绝非|并无|无[法需须]`,
  },
  open: {
    en: `without|unless|(?:avoid|prevent|omit|lack|eliminat|forget)\\w*|missing|absence`,
    zh: `避免|防止|缺[少乏]|以免|免得`,
  },
  clause: {
    en: `because|since|so|while|then|therefore|thus|hence|otherwise|until
      |and(?= (?:i|we|it|they|you|he|she|this|there|${auxiliaries}|\\w+ed)\\b)`,
    zh: `因为|所以|因此|否则|然后|于是|从而|而且?|并且|(?<!成)就(?!绪|是)|才`,
  },
  // A denial runs on through these, but one that follows them does not reach back over them.
  phrase: {
    en: `and|or|that|which|who|where|when|if|to|means?|ensures?|guarantees?|(?<!\\b(?:of|in) )(?:the|an?)
      |(?<=\\b(?:goal|aim|rule|constraint|requirement) )(?:is|was)`,
    zh: `(?<=目标|目的|要求|原则|底线|约束|前提)是|保证|确保|使得|让|如果|[且则、]|[时后](?=[不没未无])`,
  },
}

const compact = (source: string): string => source.replace(/\n\s*/g, '')
const alternatives = Object.entries(markers).map(
  ([kind, { en, zh }]) => `(?<${kind}>\\b(?:${compact(en)})\\b|${compact(zh)})`,
)
/** Neither the colon of "does not include:" nor the commas of "not a, b or c" end the denial. */
const listMark = String.raw`(?<list>(?<=包[括含]|[是有为]|\b(?:includes?|is|are|not|following|these)):|,(?=(?: [\w-]{1,30}(?: [\w-]{1,30})?,){0,5}(?: [\w-]{1,30}){0,2} n?or ))`
const punctuation = String.raw`(?<stop>[。!?\n]|\.(?!\w))|(?<semicolon>;)|(?<pause>[,:—]| - |(?<=\p{Script=Han}) (?=\p{Script=Han}))|(?<aside> \(|\) )`
const markerPattern = new RegExp([...alternatives, listMark, punctuation].join('|'), 'gu')

/** A whole sentence that only takes back the one before it. */
export const retraction = new RegExp(
  compact(`^(?:(?:no|actually|sorry),? )?(?:${rejection.en}|(?:但是?)?这(?:[个种]说法)?${rejection.zh})[.!。]*$`),
)

export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[*_`]/g, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\b(?:cannot|can['’]?t)\b/g, 'can not')
    .replace(/\bwon['’]t\b/g, 'will not')
    .replace(/n['’]t\b|(?<=\b(?:do|does|did|is|are|was))nt\b/g, ' not')
}

export function* piecesOf(text: string): Generator<{ text: string; kind: string; start: number }> {
  let position = 0
  for (const match of text.matchAll(markerPattern)) {
    const { groups = {} } = match
    yield { text: text.slice(position, match.index), kind: 'words', start: position }
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) ?? 'words'
    yield { text: match[0], kind, start: match.index }
    position = match.index + match[0].length
  }
  yield { text: text.slice(position), kind: 'words', start: position }
}
