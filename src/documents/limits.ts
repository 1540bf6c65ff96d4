const MEGABYTE = 1024 * 1024

export const documentLimits = {
  bytes: 25 * MEGABYTE,
  /** Of the parts of a DOCX that hold text. Its pictures are never unpacked. */
  unpackedBytes: 32 * MEGABYTE,
  pages: 200,
  scannedPages: 20,
  pixels: 64_000_000,
  /** For a file, and afresh for each page that needs OCR. */
  seconds: 90,
  /** Of the thread that parses it. */
  heapMegabytes: 1024,
} as const

export const inMegabytes = (bytes: number): number => bytes / MEGABYTE

export const formatByExtension = {
  '.pdf': 'pdf',
  '.docx': 'docx',
  '.html': 'html',
  '.htm': 'html',
  '.md': 'text',
  '.markdown': 'text',
  '.txt': 'text',
  '.json': 'json',
  '.png': 'image',
  '.jpg': 'image',
  '.jpeg': 'image',
  '.webp': 'image',
} as const

export type Format = (typeof formatByExtension)[keyof typeof formatByExtension]

/** In lower case, each with its dot. */
export const documentExtensions: readonly string[] = Object.keys(formatByExtension)
