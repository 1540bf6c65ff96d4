import { headingKind } from '../headings.ts'
import { type Box, boxAround, BULLET, type Fragment, groupRuns, onSameLine } from '../layout/fragment.ts'
import { cjk } from '../layout/unwrap.ts'
import type { Glyph, Run } from './runs.ts'
import type { Shape } from './shapes.ts'

interface Letter extends Glyph {
  size: number
  bold: boolean
}

/** These fonts map their pictures to ordinary letters, or to the pictures' names. */
const iconFont = /awesome|icons?(?![a-z])|icomoon|iconfont|materialsymbols|marvosym|phosphor/i
const dingbatFont = /dingbats|wingdings|webdings/i
const boldFont = /bold|black|heavy|demi|bx\d/i
const bulletMark = /^[•●○◦▪■□◆◇❖‣▸►▶➢➤✓✔∙·・⚫\uf0b7\uf0a7\uf06c\uf06e\uf075\uf076\uf0d8\uf0fc]$/
const isBullet = ({ text }: Letter): boolean => bulletMark.test(text)

/** A box in the frame in which text at this angle is upright. */
export function upright(box: Box, angle: number): Box {
  if (angle === 0) return box
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)]
  const corners = [box.left, box.right].flatMap((x) =>
    [box.top, box.bottom].map((y) => {
      const [along, down] = [x * cos - y * sin, x * sin + y * cos]
      return { left: along, right: along, top: down, bottom: down }
    }),
  )
  return boxAround(corners)
}

function lettersOf({ glyphs, font, size, angle, origin }: Run): Letter[] {
  if (iconFont.test(font)) return []
  // Fonts claim very different heights, so a line's box comes from its baseline and size.
  const baseline = upright({ left: origin.x, right: origin.x, top: origin.y, bottom: origin.y }, angle).top
  const [top, bottom] = [baseline - 0.8 * size, baseline + 0.2 * size]
  const bold = boldFont.test(font)
  const isDingbat = dingbatFont.test(font)
  return glyphs.map((glyph) => {
    const { left, right } = upright(glyph, angle)
    return { text: isDingbat ? '•' : glyph.text, space: glyph.space, left, right, top, bottom, size, bold }
  })
}

const gapBetween = (last: Letter, next: Letter): number => (next.left - last.right) / Math.max(last.size, next.size)

const gapsIn = (letters: readonly Letter[]): number[] =>
  letters.slice(1).map((letter, index) => gapBetween(letters[index] ?? letter, letter))

/** The gap that letter-spacing puts after every letter; about 0 in ordinary text. */
function trackingOf(letters: readonly Letter[]): number {
  if (letters.length < 4) return 0
  const gaps = gapsIn(letters)
  return Math.max(0, gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 3)] ?? 0)
}

/** Letter-spacing widens a space too, so that the words of a spaced name can stand as far apart as two cells. */
function spacingAtEnd(letters: readonly Letter[]): number {
  const end = letters.slice(-3)
  return end.length > 1 && !end.some(({ text }) => cjk.test(text)) ? Math.min(...gapsIn(end)) : 0
}

function spell(letters: Letter[]): string {
  const tracking = trackingOf(letters)
  // Some programs space letters out with real spaces, and then only a wider gap parts two words.
  const isSpelledOut =
    letters.length > 3 &&
    letters.slice(1).every(({ space }) => space) &&
    letters.every(({ text }) => /[\p{L}.]/u.test(text))
  const words = groupRuns(letters, (next, last) => {
    const extra = gapBetween(last, next) - tracking
    if (next.space === 'written' && !isSpelledOut) return false
    if (cjk.test(last.text) && cjk.test(next.text)) return extra < 0.4
    return extra < (next.space ? 0.1 : 0.2)
  })
  const text = words.map((word) => word.map(({ text }) => text).join('')).join(' ')
  // A Chinese name or heading is too short for its spacing to be measured.
  return /^\p{sc=Han}(?: \p{sc=Han})+$/u.test(text) ? text.replaceAll(' ', '') : text
}

/** Browsers and some typesetters draw a bullet as a small shape. */
function drawnBullet(first: Letter, dots: Box[]): Box | undefined {
  return dots.find(({ left, right, top, bottom }) => {
    const [width, gap, middle] = [right - left, first.left - right, (top + bottom) / 2]
    const fits = width > first.size / 6 && width < first.size * 0.6
    return fits && gap > 0 && gap < 1.6 * first.size && middle > first.top + first.size / 6 && middle < first.bottom
  })
}

function toFragment(letters: [Letter, ...Letter[]], order: number, dots: Box[]): Fragment {
  const [opening, second] = letters
  const isMarked = isBullet(opening) && second !== undefined
  const words = isMarked ? letters.slice(1) : letters
  const first = isMarked ? second : opening
  const mark = isMarked ? opening : drawnBullet(first, dots)
  const typical = words[Math.floor(words.length / 2)] ?? first
  const text = isBullet(first) && words.length === 1 ? '•' : spell(words)
  return {
    text: mark && !headingKind(text) ? BULLET + text : text,
    left: (mark ?? first).left,
    right: (words.at(-1) ?? first).right,
    top: typical.top,
    bottom: typical.bottom,
    size: typical.size,
    indent: first.left,
    startsBold: first.bold,
    endsBold: words.at(-1)?.bold,
    order,
  }
}

/** Upright fragments from runs that all stand at `angle`. */
export function toFragments(runs: Run[], angle: number, shapes: Shape[]): Fragment[] {
  const isDot = ({ left, right, top, bottom, kind }: Shape): boolean =>
    kind !== 'picture' && right - left < 12 && Math.abs(right - left - (bottom - top)) < 0.6
  const dots = shapes.filter(isDot).map((dot) => upright(dot, angle))
  const letters = runs.flatMap(lettersOf).filter(({ text }) => bulletMark.test(text) || !/\p{Co}/u.test(text))
  const pieces = groupRuns(letters, (next, last, piece) => {
    const gap = gapBetween(last, next)
    // A heading may run into its first line, set off only by its size.
    if (gap > 0.3 && last.size > next.size * 1.1 && !isBullet(last)) return false
    const widest = piece.length === 1 && (isBullet(last) || cjk.test(last.text)) ? 2.5 : 1.1
    return onSameLine(next, last) && gap > -1.5 && (gap < widest || gap < widest + spacingAtEnd(piece))
  })
  // A shadow or a false bold paints the same words twice.
  const lastPainted = new Map<string, Fragment>()
  return pieces
    .map((piece, order) => toFragment(piece, order, dots))
    .filter((fragment) => {
      const twin = lastPainted.get(fragment.text)
      lastPainted.set(fragment.text, fragment)
      return !twin || !onSameLine(twin, fragment) || Math.abs(twin.left - fragment.left) > fragment.size / 3
    })
}
