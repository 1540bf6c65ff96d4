import { extname } from 'node:path'
import type { ProblemRecord } from '../problem.ts'
import { type Format, formatByExtension } from './limits.ts'
import { encrypted, misnamedWarning, notAsNamed, oldWord, unsupported } from './problems.ts'

/** How files open, read as Latin-1. One without a format is known only so that it can be named. */
const signatures: { name: string; opening: RegExp; format?: Format }[] = [
  { name: 'DOCX', opening: /^PK\p{Cc}{2}/u, format: 'docx' },
  { name: 'PNG', opening: /^\x89PNG/, format: 'image' },
  { name: 'JPEG', opening: /^\xff\xd8\xff/, format: 'image' },
  { name: 'WebP', opening: /^RIFF.{4}WEBP/s, format: 'image' },
  { name: 'PDF', opening: /^\s*%PDF-/, format: 'pdf' },
  { name: 'HTML', opening: /^(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)/i, format: 'html' },
  { name: 'RTF', opening: /^\{\\rtf/ },
  { name: 'HEIC', opening: /^.{4}ftyp(?:hei|mif)/s },
  { name: 'GIF', opening: /^GIF8[79]a/ },
  { name: 'TIFF', opening: /^(?:II\*\p{Cc}|MM\p{Cc}\*)/u },
  { name: 'MHTML', opening: /^mime-version:.*multipart\/related/ims },
  { name: 'Word XML', opening: /<\?mso-application / },
]
const COMPOUND_FILE = '\xd0\xcf\x11\xe0'
const formats = new Map<string, Format>(Object.entries(formatByExtension))

/** A file's format by its content, and by its name only where the content could be any text. */
export function detectFormat(bytes: Uint8Array, fileName: string): { format: Format; warnings: ProblemRecord[] } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const opening = buffer.toString('latin1', 0, 1024)
  const extension = extname(fileName).toLowerCase()
  const named = formats.get(extension)

  // Word keeps a DOCX that has a password in the same container as an old document.
  if (opening.startsWith(COMPOUND_FILE))
    throw buffer.includes('EncryptedPackage', 0, 'utf16le') ? encrypted() : oldWord()

  const found = signatures.find((signature) => signature.opening.test(opening))
  if (found) {
    const { format, name } = found
    if (!format) throw unsupported(name)
    return { format, warnings: extension && format !== named ? [misnamedWarning(extension, name)] : [] }
  }
  // PDF readers allow junk ahead of the header.
  if (named === 'pdf' && opening.includes('%PDF-')) return { format: 'pdf', warnings: [] }
  if (named === 'pdf' || named === 'docx' || named === 'image') throw notAsNamed(extension)
  if (extension === '.doc') throw oldWord()
  return { format: named ?? 'text', warnings: [] }
}
