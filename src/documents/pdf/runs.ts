import { type Box, boxAround } from '../layout/fragment.ts'
import { double, float, memory, out, pdfium } from './pdfium.ts'

export interface Glyph extends Box {
  text: string
  /** Whether the file has a space before it, or PDFium only infers one from the gap. */
  space?: 'written' | 'inferred'
}

/** The glyphs of one text object, which share a font, a colour and a baseline. */
export interface Run extends Box {
  object: number
  glyphs: Glyph[]
  font: string
  size: number
  /** In whole degrees, anticlockwise. */
  angle: number
  origin: { x: number; y: number }
}

/** What `FPDFText_GetUnicode` gives for a hyphen at the end of a line; `FPDFText_GetText` gives U+FFFE. */
const LINE_END_HYPHEN = 2
const PRIVATE_USE = 0xe000
const NAME_BYTES = 128

function characterOf(code: number): string {
  if (code === LINE_END_HYPHEN || code === 0xfffe || code === 0x2010) return '-'
  return code === 0 || code > 0x10ffff ? '\ufffd' : String.fromCodePoint(code)
}

function startRun(textPage: number, index: number, object: number, fonts: Map<number, string>): Omit<Run, keyof Box> {
  const handle = pdfium.FPDFTextObj_GetFont(object)
  let font = fonts.get(handle)
  if (font === undefined) {
    const length = pdfium.FPDFFont_GetBaseFontName(handle, out(0), NAME_BYTES)
    font =
      length > 0 && length <= NAME_BYTES
        ? String.fromCharCode(...memory.HEAPU8.subarray(out(0), out(0) + length - 1))
        : ''
    fonts.set(handle, font)
  }
  pdfium.FPDFText_GetMatrix(textPage, index, out(0))
  const fontSize = pdfium.FPDFText_GetFontSize(textPage, index)
  const size = Math.abs(fontSize) * Math.hypot(float(2), float(3))
  const angle = Math.round((Math.atan2(float(1) * fontSize, float(0) * fontSize) * 180) / Math.PI + 360) % 360
  pdfium.FPDFText_GetCharOrigin(textPage, index, out(0, 8), out(1, 8))
  return { object, glyphs: [], font, size, angle, origin: { x: double(0), y: -double(1) } }
}

/** The text of a page in the order in which it is painted. */
export function readRuns(page: number): Run[] {
  const textPage = pdfium.FPDFText_LoadPage(page)
  const count = pdfium.FPDFText_CountChars(textPage)
  const fonts = new Map<number, string>()
  const runs: Omit<Run, keyof Box>[] = []
  let space: Glyph['space']
  for (let index = 0; index < count; index++) {
    const code = pdfium.FPDFText_GetUnicode(textPage, index)
    if (/\s/.test(characterOf(code))) {
      if (space !== 'written') space = pdfium.FPDFText_IsGenerated(textPage, index) ? 'inferred' : 'written'
      continue
    }
    const object = pdfium.FPDFText_GetTextObject(textPage, index)
    if (!object) continue
    let run = runs.at(-1)
    if (run?.object !== object) runs.push((run = startRun(textPage, index, object, fonts)))
    // Where a font does not say which character a glyph is, PDFium gives the glyph's number. That reads as
    // nonsense, so it is marked as private use. Only the nameless bitmap fonts of TeX number glyphs as ASCII does.
    const isUnknown = run.font !== '' && pdfium.FPDFText_HasUnicodeMapError(textPage, index) === 1
    const text = characterOf(isUnknown ? PRIVATE_USE + (code % 0x1000) : code)
    pdfium.FPDFText_GetLooseCharBox(textPage, index, out(0))
    run.glyphs.push({ left: float(0), top: -float(1), right: float(2), bottom: -float(3), text, space })
    space = undefined
  }
  pdfium.FPDFText_ClosePage(textPage)
  return runs.map((run) => {
    const box = boxAround(run.glyphs)
    // A Type 3 font may be drawn at any scale, whatever size it states.
    const thickness = Math.min(box.bottom - box.top, box.right - box.left)
    if (run.font === '' && thickness > 3 * run.size) run.size = thickness
    return Object.assign(run, box)
  })
}

export const textOfRuns = (runs: readonly Run[]): string =>
  runs.flatMap(({ glyphs }) => glyphs.map(({ text, space }) => (space ? ` ${text}` : text))).join('')
