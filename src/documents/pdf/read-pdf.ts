import { garbledShare, isGarbled } from '../clean-text.ts'
import type { Extract, ReadOptions } from '../document.ts'
import type { Box } from '../layout/fragment.ts'
import { pageText } from '../layout/page-text.ts'
import { documentLimits } from '../limits.ts'
import { noTextInPicture, ocrWarning, tooManyPages } from '../problems.ts'
import { toFragments, upright } from './fragments.ts'
import { findHidden } from './hidden-text.ts'
import { pageBox, pdfium, withPage, withPdf } from './pdfium.ts'
import { render } from './render.ts'
import { readRuns, type Run, textOfRuns } from './runs.ts'
import { type Drawing, pictureShare, readDrawing } from './shapes.ts'

interface Page {
  number: number
  text: string
  hidden: string
  needsOcr: boolean
  fromOcr: boolean
  lostCharacters: boolean
}

/** About 250 dots an inch on A4. */
const OCR_LONG_SIDE = 2900

/** The main direction of writing first, then labels and watermarks that stand at other angles. */
function layOut(runs: Run[], box: Box, { shapes }: Drawing): string {
  return [...Map.groupBy(runs, ({ angle }) => angle)]
    .map(([angle, group]) => pageText(toFragments(group, angle, shapes), upright(box, angle)))
    .sort((a, b) => b.length - a.length)
    .join('\n\n')
}

/**
 * A scan may carry a little real text, such as the scanner's stamp; text turned to outlines has none. Among more
 * text, a large picture is a scan that was pasted in, unless it is a backdrop with text on it.
 */
function looksScanned(runs: Run[], characters: number, box: Box, drawing: Drawing): boolean {
  const pictures = pictureShare(drawing, box)
  if (characters < 50) return pictures > 0.1 || drawing.shapes.length > 100
  const isBare = (shape: Box): boolean =>
    !runs.some(
      (run) => run.left < shape.right && shape.left < run.right && run.top < shape.bottom && shape.top < run.bottom,
    )
  const bare = drawing.shapes.filter((shape) => shape.kind === 'picture' && isBare(shape))
  return (characters < 300 && pictures > 0.5) || pictureShare({ ...drawing, shapes: bare }, box) > 0.25
}

function readPage(page: number, number: number): Page {
  const box = pageBox(page)
  const runs = readRuns(page)
  const drawing = readDrawing(page)
  const { hidden, hasTextLayer } = findHidden(page, box, runs, drawing)
  const visible = runs.filter((run) => !hidden.has(run))
  const raw = textOfRuns(visible)
  // Fonts that do not say which characters they draw still show them, so OCR can read the page.
  const isUnreadable = garbledShare(raw) > 0.3
  return {
    number,
    text: isUnreadable ? '' : layOut(visible, box, drawing),
    hidden: textOfRuns(runs.filter((run) => hidden.has(run))),
    needsOcr: isUnreadable || (!hasTextLayer && looksScanned(visible, raw.length, box, drawing)),
    fromOcr: hasTextLayer,
    lostCharacters: !isUnreadable && isGarbled(raw),
  }
}

/** The page as a PGM file. Text that is already read is left out, or it would come twice. */
function pictureOf(pdf: number, { number, text }: Page): Uint8Array {
  const { width, height, pixels } = withPage(pdf, number - 1, (page) =>
    render(page, { longSide: OCR_LONG_SIDE, without: text ? readRuns(page) : [] }),
  )
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels])
}

async function addOcrText(pdf: number, scans: Page[], onProgress: ReadOptions['onProgress']): Promise<void> {
  const { recognisePages } = await import('../ocr/recognise.ts')
  const texts = await recognisePages(scans, (scan) => pictureOf(pdf, scan), onProgress)
  for (const [index, scan] of scans.entries()) {
    scan.fromOcr = texts[index] !== '' || scan.text === ''
    scan.text = [scan.text, texts[index]].join('\n\n')
  }
}

/** A sentence that runs over to the next page stays on one line. */
function withPageBreak(text: string, index: number, texts: string[]): string {
  const runsOver = /[^\n]{40}[\p{Ll},]$/u.test(text.slice(-50)) && /^\p{Ll}+[ ,.](?!\w+@)/u.test(texts[index + 1] ?? '')
  return text + (runsOver ? ' ' : '\n\n')
}

export function readPdf(bytes: Uint8Array, onProgress: ReadOptions['onProgress']): Promise<Extract> {
  return withPdf(bytes, async (pdf) => {
    const count = pdfium.FPDF_GetPageCount(pdf)
    if (count > documentLimits.pages) throw tooManyPages(count)
    const pages = Array.from({ length: count }, (_, index) => withPage(pdf, index, (page) => readPage(page, index + 1)))
    const scans = pages.filter((page) => page.needsOcr)
    if (scans.length > 0) await addOcrText(pdf, scans, onProgress)

    const text = pages
      .map((page) => page.text.trim())
      .map(withPageBreak)
      .join('')
    if (scans.length > 0 && !text.trim()) throw noTextInPicture()
    const hidden = pages.map((page) => page.hidden).join(' ')
    const recognised = pages.filter((page) => page.fromOcr).map((page) => page.number)
    return {
      text,
      hidden,
      garbled: pages.some((page) => page.lostCharacters),
      warnings: recognised.length > 0 ? [ocrWarning(recognised)] : [],
    }
  })
}
