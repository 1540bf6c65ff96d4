import type { Element } from 'domhandler'
import { type Unzipped, unzipSync } from 'fflate'
import { parseDocument } from 'htmlparser2'
import { Problem } from '../../problem.ts'
import type { Extract, ReadOptions } from '../document.ts'
import { pageNumber } from '../layout/page-text.ts'
import { documentLimits } from '../limits.ts'
import { damaged, tooLargeUnpacked, unsupported } from '../problems.ts'
import { listMarkers } from './numbering.ts'
import { partText, type Reading } from './part-text.ts'
import { readStyles } from './styles.ts'
import { childrenOf } from './xml.ts'

/** With less text than this, the résumé is taken to be in the pictures. */
const FEWEST_CHARACTERS = 50
const SMALLEST_SCAN_BYTES = 10_000

/** In the order of their names. fflate never writes more than an entry's stated size, so the cap holds. */
function unpack(bytes: Uint8Array, wanted: RegExp): [name: string, bytes: Uint8Array][] {
  let total = 0
  let entries: Unzipped
  try {
    entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!wanted.test(name)) return false
        total += originalSize
        if (total > documentLimits.unpackedBytes) throw tooLargeUnpacked()
        return true
      },
    })
  } catch (error) {
    throw error instanceof Problem ? error : damaged('DOCX')
  }
  return Object.entries(entries).sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
}

function rootOf(bytes: Uint8Array): Element {
  const xml = new TextDecoder().decode(bytes).trimEnd()
  const [root] = childrenOf(parseDocument(xml, { xmlMode: true }))
  // The parser forgives a part that is cut short, which would lose its end in silence.
  if (!root || (root.children.length > 0 && !xml.endsWith(`</${root.name}>`))) throw damaged('DOCX')
  return root
}

export async function readDocx(bytes: Uint8Array, onProgress: ReadOptions['onProgress']): Promise<Extract> {
  const entries = unpack(bytes, /^word[/\\](?:document|styles|numbering|header|footer|footnotes|endnotes)\d*\.xml$/)
  const parts = (kind: string): Element[] =>
    entries.filter(([name]) => name.startsWith(kind, 'word/'.length)).map(([, part]) => rootOf(part))
  const [[body], headers] = [parts('document'), parts('header')]
  if (!body) throw unsupported('ZIP, ODT, Pages, XLSX, PPTX')

  const reading: Reading = {
    styles: readStyles(parts('styles')[0], [body, ...headers]),
    nextMarker: listMarkers(parts('numbering')[0]),
    hidden: [],
  }
  // First, odd and even pages each have their own header and footer, often with the same words.
  const once = (margins: Element[]): string => {
    const lines = new Set(margins.flatMap((part) => partText(part, reading).split('\n')))
    return [...lines].filter((line) => !pageNumber.test(line)).join('\n')
  }
  const notes = [...parts('footnotes'), ...parts('endnotes')].map((part) => partText(part, reading))
  const text = [once(headers), partText(body, reading), ...notes, once(parts('footer'))].join('\n\n')
  const hidden = reading.hidden.join(' ')
  if (text.trim().length >= FEWEST_CHARACTERS) return { text, hidden }

  const pictures = unpack(bytes, /^word\/media\/.*\.(?:png|jpe?g)$/i).map(([, picture]) => picture)
  const scans = pictures.filter((picture) => picture.length >= SMALLEST_SCAN_BYTES)
  if (scans.length === 0) return { text, hidden }
  const scanned = await (await import('../read-images.ts')).readImages(scans, onProgress)
  return { ...scanned, text: `${text}\n\n${scanned.text}`, hidden }
}
