import type { Box } from '../layout/fragment.ts'
import { damaged } from '../problems.ts'
import { integer, memory, out, pageBox, pdfium } from './pdfium.ts'
import type { Run } from './runs.ts'

export interface Bitmap {
  width: number
  height: number
  /** One byte of grey for each pixel, row by row. */
  pixels: Uint8Array
  /** The pixels under a box of the page, while that page is open. */
  under(box: Box): number[]
}

interface View {
  /** Pixels along the page's longer side. */
  longSide: number
  area?: Box
  without?: readonly Run[]
}

const GREY = 1
const WHITE = 0xffffffff

/** A page, or an area of it, turned as it is shown. */
export function render(page: number, { longSide, area = pageBox(page), without = [] }: View): Bitmap {
  const [pointsWide, pointsHigh] = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)]
  const scale = longSide / Math.max(pointsWide, pointsHigh)
  const [pageWidth, pageHeight] = [Math.ceil(pointsWide * scale), Math.ceil(pointsHigh * scale)]
  const toPixel = (x: number, y: number): [number, number] => {
    pdfium.FPDF_PageToDevice(page, 0, 0, pageWidth, pageHeight, 0, x, -y, out(0), out(1))
    return [Math.min(pageWidth, Math.max(0, integer(0))), Math.min(pageHeight, Math.max(0, integer(1)))]
  }
  const toPixels = (box: Box): Box => {
    const [[x1, y1], [x2, y2]] = [toPixel(box.left, box.top), toPixel(box.right, box.bottom)]
    return { left: Math.min(x1, x2), right: Math.max(x1, x2), top: Math.min(y1, y2), bottom: Math.max(y1, y2) }
  }

  const frame = toPixels(area)
  // PDFium pads each row to four bytes.
  const width = 4 * Math.ceil((frame.right - frame.left + 1) / 4)
  const height = frame.bottom - frame.top + 1
  const bitmap = pdfium.FPDFBitmap_CreateEx(width, height, GREY, 0, 0)
  if (!bitmap) throw damaged('PDF')
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE)
  for (const { object } of without) pdfium.FPDFPageObj_SetIsActive(object, false)
  pdfium.FPDF_RenderPageBitmap(bitmap, page, -frame.left, -frame.top, pageWidth, pageHeight, 0, 0)
  for (const { object } of without) pdfium.FPDFPageObj_SetIsActive(object, true)
  const start = pdfium.FPDFBitmap_GetBuffer(bitmap)
  const pixels = memory.HEAPU8.slice(start, start + width * height)
  pdfium.FPDFBitmap_Destroy(bitmap)

  function under(box: Box): number[] {
    const { left, right, top, bottom } = toPixels(box)
    const rowStarts = Array.from(
      { length: bottom - top },
      (_, row) => (top + row - frame.top) * width + left - frame.left,
    )
    return rowStarts.flatMap((from) => [...pixels.subarray(from, from + right - left)])
  }
  return { width, height, pixels, under }
}
