import { readFile } from 'node:fs/promises'
import { init } from '@embedpdf/pdfium'
import { damaged, encrypted } from '../problems.ts'

export const pdfium = await init({
  wasmBinary: await readFile(new URL(import.meta.resolve('@embedpdf/pdfium/pdfium.wasm'))),
})
pdfium.PDFiumExt_Init()

/** The package's types leave out Emscripten's views. They are replaced when memory grows, so never keep one. */
export const memory = pdfium.pdfium as unknown as {
  HEAPU8: Uint8Array
  HEAP32: Int32Array
  HEAPF32: Float32Array
  HEAPF64: Float64Array
}
export const { malloc, free } = pdfium.pdfium.wasmExports

const PASSWORD_ERROR = 4
const SECURITY_ERROR = 5

export async function withPdf<Result>(bytes: Uint8Array, work: (pdf: number) => Promise<Result>): Promise<Result> {
  const copy = malloc(bytes.length)
  memory.HEAPU8.set(bytes, copy)
  const pdf = pdfium.FPDF_LoadMemDocument(copy, bytes.length, '')
  try {
    if (pdf) return await work(pdf)
    throw [PASSWORD_ERROR, SECURITY_ERROR].includes(pdfium.FPDF_GetLastError()) ? encrypted() : damaged('PDF')
  } finally {
    pdfium.FPDF_CloseDocument(pdf)
    free(copy)
  }
}

export function withPage<Result>(pdf: number, index: number, work: (page: number) => Result): Result {
  const page = pdfium.FPDF_LoadPage(pdf, index)
  if (!page) throw damaged('PDF')
  try {
    return work(page)
  } finally {
    pdfium.FPDF_ClosePage(page)
  }
}
