// A figure that the candidate never gave must not reach them as their own: they might repeat it in a real
// interview. A figure is its value with its unit, so "40 seconds" does not license "40%".
import type { Part } from './views.ts'

const words = (list: string): string[] => list.split(' ')
const smallNumbers = words(
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
)
const tens = words('twenty thirty forty fifty sixty seventy eighty ninety')

const values = new Map<string, number>([
  ...smallNumbers.map((word, value) => [word, value] as const),
  ...tens.map((word, index) => [word, 20 + 10 * index] as const),
  ...Array.from('零一二三四五六七八九', (character, value) => [character, value] as const),
  ['两', 2],
])
const scales = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, k: 1e3, w: 1e4 }).concat(
    Object.entries({ 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 }),
  ),
)

/** Each unit's spellings. Anything else that follows a number is a thing counted. */
const units = Object.entries({
  percent: '%|％|per ?cent|percentage points?|个百分点',
  tenths: '成(?![功为本员])',
  fold: 'x|×|times|-?fold|倍',
  millisecond: 'ms|milliseconds?|毫秒',
  second: 's|secs?|seconds?|秒钟?',
  minute: 'mins?|minutes?|分钟',
  hour: 'h|hrs?|hours?|个?小时',
  day: 'days?|天',
  week: 'weeks?|周|个?星期',
  month: 'months?|个月',
  year: 'years?|年',
  rate: '[qrt]ps',
  people: '(?:\\w+ )?(?:people|engineers?|developers?|colleagues?|members?)|个?人|名|位',
  megabyte: 'mb',
  gigabyte: 'gb',
  terabyte: 'tb',
  money: 'dollars?|euros?|pounds?|yuan|美?元',
}).map(([unit, spellings]) => ({ unit, spellings, pattern: new RegExp(`^(?:${spellings})$`, 'iu') }))

const numberWord = `(?:${[...smallNumbers, ...tens].join('|')}|(?:dozen|hundred|thousand|million|billion)s?)\\b`
const chinese = '[零一二两三四五六七八九十百千万亿几]'
const amount = [
  String.raw`\p{Nd}+(?:,\p{Nd}{3})*(?:[.．]\p{Nd}+)*(?:[kw](?![a-z])| ?[十百千万亿]+| ${numberWord})?`,
  String.raw`\b${numberWord}(?:[ -]${numberWord})*`,
  `${chinese}+(?:点${chinese}+)?`,
].join('|')
const unit = `(?:${units.map(({ spellings }) => spellings).join('|')})(?![a-z])`
/** Amounts that have no number in them, with the value that each stands for. */
const idioms = Object.entries({
  '50 percent': String.raw`\bhal(?:f|ved|ving)\b|一半|减半|过半`,
  '2 fold': String.raw`\b(?:doubl(?:ed|ing)|twice as)\b|翻了?一?[倍番]`,
  '3 fold': String.raw`\btripl(?:ed|ing)\b`,
  '4 fold': String.raw`\bquadrupl(?:ed|ing)\b`,
  '10 fold': String.raw`\btenfold\b|\border of magnitude\b|一个数量级`,
}).map(([key, source]) => ({ key, source, pattern: new RegExp(`^(?:${source})$`, 'iu') }))
/** Known by their wording alone: names such as p99, fractions, and a few loose amounts. */
const verbatim = String.raw`\b[a-z]+\d+[a-z\d]*|\b(?:a|one|two|three)[ -](?:third|quarter|fifth|tenth)s?\b|\b(?:two|three|four|five|six|hundred|thousand)fold\b|(?!百分之)${chinese}+分之${chinese}+|半(?:年|天|个月|个?小时)|\p{No}`

const figure = new RegExp(
  `(?<idiom>${idioms.map(({ source }) => source).join('|')})|(?<verbatim>${verbatim})|(?<lead>[$€£¥￥]|百分之)?(?<amount>${amount})(?:[ -]?多? ?(?<unit>${unit}))?`,
  'giu',
)
/** "One of them", 一个, 千万不要, 十分 and the like count nothing. */
const countsNothing = /^(?:one|一|一一|万一|几|千万|十|百|千|万|零|一点.*)$/i

/** Digits and words alike: "2.5 million", "twenty-five", "两百万", "1.5万". */
function valueOf(text: string): string {
  if (/\d\.\d+\.|[几点]|s$/.test(text)) return text
  let [total, group, digit] = [0, 0, 0]
  for (const token of text.replaceAll(',', '').match(/[\d.]+|[a-z]+|\p{Script=Han}/gu) ?? []) {
    const scale = scales.get(token)
    if (scale === undefined) digit += values.get(token) ?? Number(token)
    else if (scale < 1000 || token === '千') [group, digit] = [group + (digit || 1) * scale, 0]
    else [total, group, digit] = [total + (group + digit || 1) * scale, 0, 0]
  }
  return Number.isNaN(digit) ? text : String(Number((total + group + digit).toPrecision(12)))
}

interface Figure {
  start: number
  end: number
  /** Its readings: the value, then a space and the unit if it has one. */
  keys: string[]
}

function keyOf({ groups = {} }: RegExpExecArray): string | null {
  const plain = (text = ''): string => text.normalize('NFKC').toLowerCase()
  if (groups.idiom) return idioms.find(({ pattern }) => pattern.test(groups.idiom ?? ''))?.key ?? null
  if (groups.verbatim) return plain(groups.verbatim)
  const led = groups.lead && (groups.lead === '百分之' ? 'percent' : 'money')
  const named = led ?? units.find(({ pattern }) => pattern.test(groups.unit ?? ''))?.unit
  if (
    countsNothing.test(groups.amount ?? '') &&
    (!named || (named === 'people' && /^(?:one|一|几)$/i.test(groups.amount ?? '')))
  )
    return null
  const value = valueOf(plain(groups.amount))
  return named === 'tenths' ? `${Number(value) * 10} percent` : [value, named].filter(Boolean).join(' ')
}

const rangeLink = /^ ?(?:to|[-–~]|\p{Script=Han}{0,2}[到至]了?) ?$/u

function figuresIn(text: string): Figure[] {
  const found = [...text.matchAll(figure)].flatMap((match) => {
    const key = keyOf(match)
    return key === null ? [] : { start: match.index, end: match.index + match[0].length, key }
  })
  return found.map(({ start, end, key }, index) => {
    const next = found[index + 1]
    // "From 850 to 220 ms" gives the first figure no unit of its own.
    const sharesUnit = next && !key.includes(' ') && rangeLink.test(text.slice(end, next.start))
    return { start, end, keys: sharesUnit ? [key, key + next.key.replace(/^\S+/, '')] : [key] }
  })
}

/** Splits a text so that each figure which is not in `sources` is left out, and a `blocked` part stands in its place. */
export function figureGuard(sources: readonly string[]): (text: string) => Part[] {
  const given = sources.flatMap(figuresIn).flatMap(({ keys }) => keys)
  // People and requests go by too many names to list, so their number may stand bare.
  const allowed = new Set([...given, ...given.map((key) => key.replace(/ (?:people|rate)$/, ''))])
  return (text) => {
    const parts: Part[] = []
    let position = 0
    for (const { start, end } of figuresIn(text).filter(({ keys }) => !keys.some((key) => allowed.has(key)))) {
      parts.push({ type: 'text', text: text.slice(position, start) }, { type: 'blocked', text: '' })
      position = end
    }
    parts.push({ type: 'text', text: text.slice(position) })
    return parts.filter(({ type, text: words }) => type === 'blocked' || words !== '')
  }
}
