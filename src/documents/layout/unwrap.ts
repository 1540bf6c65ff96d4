// Joins the lines of a bullet or paragraph that the page wrapped, so that each claim is one line.

import { type Fragment, greatest, groupRuns, isHeading, joinFragments } from './fragment.ts'

export const cjk = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]/u
const listItem = /^(?:• |[-–*] |\(?\d{1,2}(?:[.)] |[、）]|\.(?=\p{sc=Han}))|[（[]\d{1,2}[）\]]|[①-⑳])/u
const label = /^(?:\p{sc=Han}{2,8}[:：]|\p{Lu}[\p{L}/&]*(?: [\p{L}/&]+){0,2}: )/u
const unfinished = /(?:[,，、&(（]|\p{L}-|\b(?:a|an|and|as|at|by|for|from|in|of|on|or|the|to|using|with))$/u
const finished = /[.!?。！？；;:：]$/
const address = /^\S*(?:@|\.[a-z]{2,4}(?:\/|$)|:\/\/)/

/** Words that usually keep their hyphen; any other is taken for one that the typesetter broke. */
const compoundStart =
  /\b(?:self|cross|high|low|real|full|part|open|end|well|long|short|large|small|third|client|server|user|data|non|multi|front|back|on|e)-$/i
/** An acronym, a number, an address, or a word that has a hyphen already. */
const unbreakable = /(?:\p{Lu}{2}|[-/@.]\p{L}+|\d)-$/u
const compoundEnd =
  /^(?:based|driven|level|facing|oriented|scale|time|source|functional|end|grade|aware|native|tuning|tuned|wide|free|first|ready|critical|powered|specific|friendly|party|making|solving|term|up|to|of)\b|^\p{L}+-|^\P{Ll}/u

function joinWrapped(first: string, second: string): string {
  if (first.endsWith('\u00ad')) return first.slice(0, -1) + second
  const ending = first.slice(-30)
  if (/\S-$/.test(ending)) {
    const isCompound = compoundStart.test(ending) || unbreakable.test(ending) || compoundEnd.test(second)
    return (isCompound ? first : first.slice(0, -1)) + second
  }
  const chineseSides = [first.slice(-1), second.charAt(0)].filter((character) => cjk.test(character)).length
  // Some writers put a space between Chinese and Latin words, and the line break swallowed it.
  const isSpaced =
    /\p{sc=Han} \w/u.test(first.slice(-200) + second) && /^[\p{L}\d%]{2}$/u.test(first.slice(-1) + second.charAt(0))
  const isTight = chineseSides === 2 || (chineseSides === 1 && !isSpaced) || /\S\/$/.test(first.slice(-2))
  return isTight ? first + second : `${first} ${second}`
}

/** A wrapped line and its continuation as one. */
export function joinLines(line: Fragment, next: Fragment): Fragment {
  return { ...joinFragments(line, next, ''), text: joinWrapped(line.text, next.text) }
}

function firstWordWidth({ text, left, right, size }: Fragment): number {
  // A line may not start with punctuation, which takes the character before it along.
  if (cjk.test(text.charAt(0))) return 2 * size
  const word = /^[^\s\p{sc=Han}]*/u.exec(text)?.[0] ?? ''
  return Math.max(size * 0.55, (right - left) / text.length) * (word.length + 1)
}

function mayContinue(line: Fragment, last: Fragment): boolean {
  const { size } = last
  const gap = line.top - last.bottom
  if (gap < -size / 2 || gap > size * 1.1 || Math.abs(line.size - size) > size * 0.15) return false
  if (line.text.includes('\t') || line.left > last.right) return false
  return !listItem.test(line.text) && !isHeading(line) && !isHeading(last)
}

function continues(line: Fragment, last: Fragment, first: Fragment, margin: number, edge: number): boolean {
  if (!mayContinue(line, last)) return false
  const { size } = last
  const width = last.right - last.left
  const room = firstWordWidth(line) + size / 2
  if (/\p{L}[-\u00ad]$/u.test(last.text)) return true

  const readsOn = (/^\p{Ll}+\b/u.test(line.text) && !address.test(line.text)) || unfinished.test(last.text)
  const hangs = listItem.test(first.text) && line.left > first.left + size / 3 && line.left < first.indent + 2 * size
  const isFull = last.right + room > margin
  if (hangs && (isFull || (!label.test(line.text) && last.right + room > margin - width / 8))) return true
  if (line.left < first.left - 2.5 * size || (last.text.includes('\t') && !readsOn)) return false
  if (readsOn && !address.test(last.text)) return width > 6 * size && last.right + room > margin - width / 3

  // The words say nothing, so the line must have run out of room, in the same type, with no sign of a new item.
  if (!isFull || last.endsBold !== line.startsBold || label.test(line.text) || line.left > first.left + size)
    return false
  if (finished.test(last.text) && (first === last || listItem.test(first.text)) && last.right + room / 2 < margin)
    return false
  return width > (cjk.test(last.text) ? 9 : 14) * size && last.right + room > edge - width / 6
}

/** `peers` are the lines that show how far text runs before it wraps; `edge` is as far as it could. */
export function unwrap(lines: readonly Fragment[], peers: readonly Fragment[], edge: number): Fragment[] {
  const marginOf = (line: Fragment): number => {
    const sameColumn = peers.filter(({ left, right }) => Math.abs(left - line.left) < 3 * line.size && right <= edge)
    return Math.max(
      line.right,
      greatest(sameColumn, ({ right }) => right),
    )
  }
  const paragraphs = groupRuns(lines, (line, last, [first = last]) =>
    continues(line, last, first, marginOf(last), edge),
  )
  return paragraphs.map((paragraph) => paragraph.reduce(joinLines))
}
