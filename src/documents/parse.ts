import { cleanText, isGarbled } from './clean-text.ts'
import type { Document, Extract, ReadOptions } from './document.ts'
import type { Format } from './limits.ts'
import { emptyFile, garbledWarning, unsupported } from './problems.ts'
import { findSections } from './sections.ts'

async function textOf(bytes: Uint8Array): Promise<string> {
  const { decodeText } = await import('./decode-text.ts')
  const text = decodeText(bytes)
  const opening = text.slice(0, 4096)
  const controls = opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0
  if (controls > 2 + opening.length / 50) throw unsupported()
  return text
}

async function extract(bytes: Uint8Array, format: Format, onProgress: ReadOptions['onProgress']): Promise<Extract> {
  switch (format) {
    case 'pdf':
      return (await import('./pdf/read-pdf.ts')).readPdf(bytes, onProgress)
    case 'text':
      return { text: await textOf(bytes), warnings: [] }
    default:
      throw unsupported(format)
  }
}

/** Reads a file of a known format on the calling thread, loading only the parser that it needs. */
export async function parse(
  bytes: Uint8Array,
  format: Format,
  onProgress?: ReadOptions['onProgress'],
): Promise<Document> {
  const extracted = await extract(bytes, format, onProgress)
  const text = cleanText(extracted.text)
  const warnings = isGarbled(extracted.text) ? [...extracted.warnings, garbledWarning()] : extracted.warnings
  if (!text) throw emptyFile()
  return { text, sections: findSections(text), warnings }
}
