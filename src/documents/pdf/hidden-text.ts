// Finds text that a reader cannot see. The page's objects only raise a suspicion, since their
// boxes are rough; drawing the page with and without the text settles it.
import { type Box, boxAround, shareOf } from '../layout/fragment.ts'
import { fillOf, pdfium } from './pdfium.ts'
import { type Bitmap, render } from './render.ts'
import type { Run } from './runs.ts'
import { type Drawing, pictureShare, type Shape } from './shapes.ts'

const SMALLEST_POINTS = 3
/** Greys closer than this, out of 255, look the same. */
const FAINT = 16
const LONG_SIDE = 1000
const INVISIBLE_MODE = 3

function contains(outer: Box, { left, right, top, bottom }: Box): boolean {
  const x = (left + right) / 2
  const y = (top + bottom) / 2
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom
}

/** Whether a shape is solid and large enough to be the ground of a run, or its cover. */
const fills = (run: Run, shape: Shape): boolean =>
  contains(shape, run) &&
  shape.kind !== 'outline' &&
  shape.bottom - shape.top > run.size / 2 &&
  (shape.paint?.alpha ?? 255) > 200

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
  const topmost = shapes.findLast((shape) => fills(run, shape))
  if (topmost && topmost.layer > (layerOfText.get(run.object) ?? Infinity)) return 'covered'
  // What a picture or a gradient has behind the text is not known, but dark text there is the usual case.
  if (topmost && !topmost.paint) return paint.grey > 200 ? 'faint' : undefined
  return Math.abs(paint.grey - (topmost?.paint?.grey ?? 255)) < FAINT ? 'faint' : undefined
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
  const draw = (without: Run[]): Bitmap => render(page, { longSide: LONG_SIDE, area: boxAround(suspects), without })
  const [shown, withoutSuspects] = [draw([]), draw(suspects)]
  let withoutText: Bitmap | undefined
  let hasTextLayer = false
  for (const run of suspects) {
    const suspicion = suspicionOf(run, drawing)
    const [after, behind] = [shown.under(run), withoutSuspects.under(run)]
    const changed = behind.filter((grey, index) => Math.abs(grey - (after[index] ?? grey)) >= FAINT).length
    if (suspicion === 'faint') {
      // A font that is not embedded may draw nothing here, so the colours must agree as well.
      if (changed < behind.length / 25 && shareNear(behind, fillOf(run.object)?.grey ?? 0, FAINT) > 0.5) hidden.add(run)
    } else if (changed === 0 && behind.length > 0) {
      // Unseen text is honest where it spells out letters that a picture or a gradient shows.
      withoutText ??= draw(runs)
      const spellsOut = (isScan || suspicion === 'unpainted') && hasInk(withoutText.under(run))
      if (!spellsOut) hidden.add(run)
      hasTextLayer ||= spellsOut && isScan
    }
  }
  return { hidden, hasTextLayer }
}
