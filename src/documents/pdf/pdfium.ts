import { readFile } from 'node:fs/promises'
import { init } from '@embedpdf/pdfium'
import type { Box } from '../layout/fragment.ts'
import { damaged, encrypted } from '../problems.ts'

const wrapped = await init({
  wasmBinary: await readFile(new URL(import.meta.resolve('@embedpdf/pdfium/pdfium.wasm'))),
})
wrapped.PDFiumExt_Init()

/** The bare exports, as the package's wrappers add a third to a page's time. They take no strings, and give 0 or 1 for a boolean. */
export const pdfium = wrapped.pdfium.wasmExports as unknown as Omit<typeof wrapped, 'pdfium' | 'FPDF_LoadMemDocument'>

/** The package's types leave out Emscripten's views. They are replaced when memory grows, so never keep one. */
export const memory = wrapped.pdfium as unknown as {
  HEAPU8: Uint8Array
  HEAP32: Int32Array
  HEAPF32: Float32Array
  HEAPF64: Float64Array
}
const { malloc, free } = wrapped.pdfium.wasmExports

const PASSWORD_ERROR = 4
const SECURITY_ERROR = 5
const FREE_TEXT = 3
const FORM_FIELD = 20
const FLATTENED = 1

export async function withPdf<Result>(bytes: Uint8Array, work: (pdf: number) => Promise<Result>): Promise<Result> {
  const copy = malloc(bytes.length)
  memory.HEAPU8.set(bytes, copy)
  const pdf = wrapped.FPDF_LoadMemDocument(copy, bytes.length, '')
  try {
    if (pdf) return await work(pdf)
    throw [PASSWORD_ERROR, SECURITY_ERROR].includes(pdfium.FPDF_GetLastError()) ? encrypted() : damaged('PDF')
  } finally {
    pdfium.FPDF_CloseDocument(pdf)
    free(copy)
  }
}

/** Makes what was typed into a form or over a page part of that page. It counts from the next time the page is opened. */
function flatten(page: number): boolean {
  const typed = Array.from({ length: pdfium.FPDFPage_GetAnnotCount(page) }, (_, index) => {
    const annotation = pdfium.FPDFPage_GetAnnot(page, index)
    const subtype = pdfium.FPDFAnnot_GetSubtype(annotation)
    pdfium.FPDFPage_CloseAnnot(annotation)
    return subtype === FREE_TEXT || subtype === FORM_FIELD
  })
  return typed.includes(true) && pdfium.FPDFPage_Flatten(page, 0) === FLATTENED
}

export function withPage<Result>(pdf: number, index: number, work: (page: number) => Result): Result {
  let page = pdfium.FPDF_LoadPage(pdf, index)
  if (page && flatten(page)) {
    pdfium.FPDF_ClosePage(page)
    page = pdfium.FPDF_LoadPage(pdf, index)
  }
  if (!page) throw damaged('PDF')
  try {
    return work(page)
  } finally {
    pdfium.FPDF_ClosePage(page)
  }
}

/** Room for the out-parameters of one call. */
const scratch = malloc(256)
export const out = (index: number, bytes = 4): number => scratch + index * bytes
export const float = (index: number): number => memory.HEAPF32[scratch / 4 + index] ?? 0
export const double = (index: number): number => memory.HEAPF64[scratch / 8 + index] ?? 0
export const integer = (index: number): number => memory.HEAP32[scratch / 4 + index] ?? 0

/** PDF's y runs up the page, so it is negated in every box. */
export const pdfBox = (left: number, top: number, right: number, bottom: number): Box => ({
  left,
  right,
  top: -top,
  bottom: -bottom,
})

export function pageBox(page: number): Box {
  pdfium.FPDF_GetPageBoundingBox(page, out(0))
  return pdfBox(float(0), float(1), float(2), float(3))
}

export interface Paint {
  /** From 0 for black to 255 for white. */
  grey: number
  alpha: number
}

/** Undefined for a pattern or a gradient. */
export function fillOf(object: number): Paint | undefined {
  if (!pdfium.FPDFPageObj_GetFillColor(object, out(0), out(1), out(2), out(3))) return undefined
  return { grey: 0.3 * integer(0) + 0.59 * integer(1) + 0.11 * integer(2), alpha: integer(3) }
}
