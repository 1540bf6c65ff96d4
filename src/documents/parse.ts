import { cleanText, isGarbled } from './clean-text.ts'
import type { Document, Extract, ReadOptions } from './document.ts'
import type { Format } from './limits.ts'
import { emptyFile, garbledWarning, hiddenWarning, unsupported } from './problems.ts'
import { findSections } from './sections.ts'

async function textOf(bytes: Uint8Array): Promise<string> {
  const { decodeText } = await import('./decode-text.ts')
  const text = decodeText(bytes)
  const opening = text.slice(0, 4096)
  const controls = opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0
  if (controls > 2 + opening.length / 50) throw unsupported()
  return text
}

async function extract(bytes: Uint8Array, format: Format, { onProgress }: ReadOptions): Promise<Extract> {
  switch (format) {
    case 'pdf':
      return (await import('./pdf/read-pdf.ts')).readPdf(bytes, onProgress)
    case 'docx':
      return (await import('./docx/read-docx.ts')).readDocx(bytes, onProgress)
    case 'image':
      return (await import('./read-images.ts')).readImages([bytes], onProgress)
    case 'html':
      return (await import('./read-html.ts')).readHtml(await textOf(bytes))
    case 'json':
      return (await import('./read-json-resume.ts')).readJsonResume(await textOf(bytes))
    case 'text':
      return { text: await textOf(bytes) }
  }
}

/** Reads a file of a known format on the calling thread, loading only the parser that it needs. */
export async function parse(bytes: Uint8Array, format: Format, options: ReadOptions = {}): Promise<Document> {
  const { text: raw, hidden = '', garbled, warnings = [] } = await extract(bytes, format, options)
  const text = cleanText(raw)
  if (!text) throw emptyFile()
  if (garbled || isGarbled(raw)) warnings.push(garbledWarning())
  if (/\p{L}{2}/u.test(hidden)) warnings.push(hiddenWarning(cleanText(hidden)))
  return { text, sections: findSections(text), warnings }
}
