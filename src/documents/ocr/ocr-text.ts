import type { Line, Word } from 'tesseract.js'
import { boxAround, BULLET, type Fragment, groupRuns, shareOf } from '../layout/fragment.ts'
import { pageText } from '../layout/page-text.ts'
import { cjk } from '../layout/unwrap.ts'

const SURE = 75
/** What Tesseract makes of a bullet. */
const bulletLike = /^(?:[•·●。*+«»¢°©®.]|e|o)$/

const isUpright = ({ bbox }: Line): boolean => bbox.x1 - bbox.x0 > bbox.y1 - bbox.y0

/** The share of letters that were read with confidence, in lines that run across the picture. */
export function sureShare(lines: Line[]): number {
  const letters = lines.flatMap((line) =>
    line.words.flatMap(({ text, confidence }) =>
      (text.match(/\p{L}/gu) ?? []).map(() => confidence > SURE && isUpright(line)),
    ),
  )
  return letters.length < 4 ? 0 : shareOf(letters, Boolean)
}

/** What a second reading finds with confidence where the first found nothing, such as a dark sidebar. */
export function missedBy(first: Line[], second: Line[]): Line[] {
  const known = first.flatMap(({ words }) => words)
  const isNew = ({ bbox: a }: Word): boolean =>
    !known.some(({ bbox: b }) => a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1)
  return second.map((line) => ({ ...line, words: line.words.filter(isNew) })).filter((line) => sureShare([line]) > 0.5)
}

/** Tesseract puts a space between any two Chinese words. */
function spell(words: Word[], size: number): string {
  const joined = groupRuns(words, (next, last) => {
    const touchesChinese = cjk.test(last.text.slice(-1)) || cjk.test(next.text.charAt(0))
    return touchesChinese && next.bbox.x0 - last.bbox.x1 < size * 0.7
  })
  return joined
    .map((group) => group.map(({ text }) => text).join(''))
    .join(' ')
    .replaceAll(' -- ', ' – ')
}

function fragmentsOf({ words, baseline, rowAttributes }: Line, order: number): Fragment[] {
  const size = rowAttributes.rowHeight
  const middle = (baseline.y0 + baseline.y1) / 2
  return groupRuns(words, (next, last) => next.bbox.x0 - last.bbox.x1 < 2 * size).map((piece) => {
    const [opening, second] = piece
    const isMarked = second !== undefined && bulletLike.test(opening.text)
    return {
      text: isMarked ? BULLET + spell(piece.slice(1), size) : spell(piece, size),
      left: opening.bbox.x0,
      right: (piece.at(-1) ?? opening).bbox.x1,
      top: middle - 0.8 * size,
      bottom: middle + 0.2 * size,
      indent: (isMarked ? second : opening).bbox.x0,
      size,
      order,
    }
  })
}

/** Recognised lines, put in order and unwrapped by the same rules as a PDF's text. */
export function ocrText(lines: Line[]): string {
  // Sizes that are measured from ink vary from line to line, so those near the usual one are set to it.
  const fragments = lines.flatMap(fragmentsOf).filter(({ text }) => /[\p{L}\d]/u.test(text))
  const usual = fragments.map(({ size }) => size).sort((a, b) => a - b)[Math.floor(fragments.length / 2)] ?? 0
  const evened = fragments.map((one) => (Math.abs(one.size - usual) < usual / 4 ? { ...one, size: usual } : one))
  return pageText(evened, boxAround(evened))
}
