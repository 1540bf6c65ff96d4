import type { Extract, ReadOptions } from '../document.ts'
import { documentLimits } from '../limits.ts'
import { tooManyPages } from '../problems.ts'
import { pdfium, withPage, withPdf } from './pdfium.ts'

function pageText(page: number): string {
  const text = pdfium.FPDFText_LoadPage(page)
  const codes = Array.from({ length: pdfium.FPDFText_CountChars(text) }, (_, at) =>
    pdfium.FPDFText_GetUnicode(text, at),
  )
  pdfium.FPDFText_ClosePage(text)
  return codes.map((code) => String.fromCodePoint(code)).join('')
}

export function readPdf(bytes: Uint8Array, _onProgress: ReadOptions['onProgress']): Promise<Extract> {
  return withPdf(bytes, async (pdf) => {
    const count = pdfium.FPDF_GetPageCount(pdf)
    if (count > documentLimits.pages) throw tooManyPages(count)
    const pages = Array.from({ length: count }, (_, index) => withPage(pdf, index, pageText))
    return { text: pages.join('\n\n'), warnings: [] }
  })
}
