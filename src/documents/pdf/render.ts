import { damaged } from '../problems.ts'
import { memory, pdfium } from './pdfium.ts'
import type { Run } from './runs.ts'

/** One byte of grey for each pixel, row by row. */
export interface Bitmap {
  width: number
  height: number
  pixels: Uint8Array
}

const GREY = 1
const WHITE = 0xffffffff

/** A page as it is shown, with `longSide` pixels along its longer side, leaving out some of its text. */
export function render(page: number, longSide: number, without: readonly Run[] = []): Bitmap {
  const [pageWidth, pageHeight] = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)]
  const scale = longSide / Math.max(pageWidth, pageHeight)
  // PDFium pads each row to four bytes.
  const width = 4 * Math.ceil((pageWidth * scale) / 4)
  const height = Math.ceil(pageHeight * scale)
  const bitmap = pdfium.FPDFBitmap_CreateEx(width, height, GREY, 0, 0)
  if (!bitmap) throw damaged('PDF')
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE)
  for (const { object } of without) pdfium.FPDFPageObj_SetIsActive(object, false)
  pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
  for (const { object } of without) pdfium.FPDFPageObj_SetIsActive(object, true)
  const start = pdfium.FPDFBitmap_GetBuffer(bitmap)
  const pixels = memory.HEAPU8.slice(start, start + width * height)
  pdfium.FPDFBitmap_Destroy(bitmap)
  return { width, height, pixels }
}
