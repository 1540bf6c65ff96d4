// Finds text that a reader cannot see. The page's objects only raise a suspicion, since their
// boxes are rough; drawing the page with and without the text settles it.
import { type Box, shareOf } from '../layout/fragment.ts'
import { fillOf, integer, out, pdfium } from './pdfium.ts'
import { type Bitmap, render } from './render.ts'
import type { Run } from './runs.ts'
import { type Drawing, pictureShare, type Shape } from './shapes.ts'

const SMALLEST_POINTS = 3
/** Greys closer than this, out of 255, look the same. */
const FAINT = 16
const LONG_SIDE = 1000
const INVISIBLE_MODE = 3

const contains = (outer: Box, { left, right, top, bottom }: Box): boolean => {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2]
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom
}

/** Chromium draws a false bold as shapes, and lays unpainted text over them so that it can be selected. */
function isOutlineOf(run: Run, { kind, left, right, top, bottom }: Shape): boolean {
  if (kind !== 'fill' || right < run.left || left > run.right) return false
  const isRule = right - left > 10 * (bottom - top) && bottom - top < run.size / 4
  return top > run.top - run.size / 4 && bottom < run.bottom + run.size / 4 && !isRule
}

function suspicionOf(run: Run, { shapes, layerOfText }: Drawing): 'unpainted' | 'covered' | 'faint' | undefined {
  const paint = fillOf(run.object)
  if (pdfium.FPDFTextObj_GetTextRenderMode(run.object) === INVISIBLE_MODE || (paint && paint.alpha < FAINT)) {
    return shapes.some((shape) => isOutlineOf(run, shape)) ? undefined : 'unpainted'
  }
  if (!paint) return undefined
  const topmost = shapes.findLast(
    (shape) =>
      shape.kind !== 'outline' &&
      contains(shape, run) &&
      shape.bottom - shape.top > run.size / 2 &&
      (shape.paint?.alpha ?? 255) > 200,
  )
  if (topmost && topmost.layer > (layerOfText.get(run.object) ?? Infinity)) return 'covered'
  // What a picture or a gradient has behind the text is not known, but dark text there is the usual case.
  if (topmost && !topmost.paint) return paint.grey > 200 ? 'faint' : undefined
  return Math.abs(paint.grey - (topmost?.paint?.grey ?? 255)) < FAINT ? 'faint' : undefined
}

function pixelsUnder(run: Run, page: number, { width, height, pixels }: Bitmap): number[] {
  const toDevice = (x: number, y: number): [number, number] => {
    pdfium.FPDF_PageToDevice(page, 0, 0, width, height, 0, x, -y, out(0), out(1))
    return [Math.min(width, Math.max(0, integer(0))), Math.min(height, Math.max(0, integer(1)))]
  }
  const [x1, y1] = toDevice(run.left, run.top)
  const [x2, y2] = toDevice(run.right, run.bottom)
  const found: number[] = []
  for (let y = Math.min(y1, y2); y < Math.max(y1, y2); y++) {
    found.push(...pixels.subarray(y * width + Math.min(x1, x2), y * width + Math.max(x1, x2)))
  }
  return found
}

export interface Visibility {
  hidden: Set<Run>
  /** Whether the page is a scan to which another program's OCR has added unseen text. That text is kept. */
  hasTextLayer: boolean
}

const shareNear = (pixels: number[], colour: number, within: number): number =>
  shareOf(pixels, (grey) => Math.abs(grey - colour) < within)

function hasInk(pixels: number[]): boolean {
  const median = pixels.toSorted((a, b) => a - b)[Math.floor(pixels.length / 2)] ?? 0
  return shareNear(pixels, median, 3 * FAINT) < 0.99
}

export function findHidden(page: number, box: Box, runs: Run[], drawing: Drawing): Visibility {
  const smallest = Math.min(SMALLEST_POINTS, (box.right - box.left) / 150)
  const hidden = new Set(runs.filter((run) => run.size < smallest || !contains(box, run)))
  const suspects = runs.filter((run) => !hidden.has(run) && suspicionOf(run, drawing))
  if (suspects.length === 0) return { hidden, hasTextLayer: false }

  const isScan = pictureShare(drawing, box) > 0.5 && suspects.length > runs.length / 2
  const [shown, withoutSuspects] = [render(page, LONG_SIDE), render(page, LONG_SIDE, suspects)]
  let withoutText: Bitmap | undefined
  let hasTextLayer = false
  for (const run of suspects) {
    const suspicion = suspicionOf(run, drawing)
    const [after, behind] = [pixelsUnder(run, page, shown), pixelsUnder(run, page, withoutSuspects)]
    const changed = behind.filter((grey, index) => Math.abs(grey - (after[index] ?? grey)) >= FAINT).length
    if (suspicion === 'faint') {
      // A font that is not embedded may draw nothing here, so the colours must agree as well.
      if (changed < behind.length / 25 && shareNear(behind, fillOf(run.object)?.grey ?? 0, FAINT) > 0.5) hidden.add(run)
    } else if (changed === 0 && behind.length > 0) {
      // Unseen text is honest where it spells out letters that a picture or a gradient shows.
      withoutText ??= render(page, LONG_SIDE, runs)
      const spellsOut = (isScan || suspicion === 'unpainted') && hasInk(pixelsUnder(run, page, withoutText))
      if (!spellsOut) hidden.add(run)
      hasTextLayer ||= spellsOut && isScan
    }
  }
  return { hidden, hasTextLayer }
}
