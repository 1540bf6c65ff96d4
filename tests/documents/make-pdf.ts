// Writes small PDFs by hand, so that a test decides exactly what is painted, where and in which order.
import { deflateSync } from 'node:zlib'

export interface PdfPage {
  content: string[]
  /** Further entries of the page's dictionary. */
  entries?: string
  /** Painted by `PICTURE`. */
  picture?: { width: number; height: number; pixels: Uint8Array }
}

interface Style {
  size?: number
  font?: keyof typeof fonts
  /** Operators that come before the text, such as a colour. */
  state?: string
}

const HEIGHT = 842
export const PICTURE = `q 595 0 0 ${HEIGHT} 0 0 cm /Picture Do Q`

const cidFont = (encoding: string, ordering: string): string =>
  `/Subtype/Type0/BaseFont/STSong-Light/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light` +
  `/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]`
/** None is embedded. */
const fonts = {
  plain: '/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding',
  icons: '/Subtype/Type1/BaseFont/FontAwesome/Encoding/WinAnsiEncoding',
  chinese: cidFont('UniGB-UCS2-H', 'GB1'),
  unmapped: '/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[97/xa/xb/xc/xd]>>',
}

/** Text whose baseline starts `x` points from the left and `y` from the top. */
export function text(
  x: number,
  y: number,
  words: string,
  { size = 10, font = 'plain', state = '' }: Style = {},
): string {
  const bytes =
    font === 'chinese' ? Buffer.from(words, 'utf16le').swap16() : Buffer.from(words.replaceAll('•', '\x95'), 'latin1')
  return `q BT ${state} /${font} ${size} Tf ${x} ${HEIGHT - y} Td <${bytes.toString('hex')}> Tj ET Q`
}

export const lines = (x: number, y: number, all: string[], style?: Style): string[] =>
  all.map((words, index) => text(x, y + 14 * index, words, style))

export const rectangle = (x: number, y: number, width: number, height: number, grey: number): string =>
  `q ${grey} g ${x} ${HEIGHT - y - height} ${width} ${height} re f Q`

export function makePdf(pages: (PdfPage | string[])[], { trailer = '', objects: extra = [] as string[] } = {}): Buffer {
  const objects = ['<</Type/Catalog/Pages 2 0 R>>', '', ...extra]
  const add = (object: string): string => `${objects.push(object)} 0 R`
  const stream = (entries: string, bytes: Uint8Array): string => {
    const packed = deflateSync(bytes).toString('latin1')
    return add(`<<${entries}/Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed}\nendstream`)
  }
  const fontEntries = Object.entries(fonts).map(([name, font]) => `/${name} ${add(`<</Type/Font${font}>>`)}`)
  const kids = pages.map((page) => {
    const { content, entries = '', picture }: PdfPage = Array.isArray(page) ? { content: page } : page
    const image =
      picture &&
      `/Subtype/Image/Width ${picture.width}/Height ${picture.height}/ColorSpace/DeviceGray/BitsPerComponent 8`
    const pictures = image ? `/XObject<</Picture ${stream(image, picture.pixels)}>>` : ''
    const contents = stream('', Buffer.from(content.join('\n')))
    return add(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 ${HEIGHT}]/Resources<</Font<<${fontEntries.join('')}>>${pictures}>>/Contents ${contents}${entries}>>`,
    )
  })
  objects[1] = `<</Type/Pages/Count ${kids.length}/Kids[${kids.join(' ')}]>>`

  let file = '%PDF-1.7\n'
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`
    file += `${index + 1} 0 obj\n${object}\nendobj\n`
  }
  return Buffer.from(
    `${file}${table}trailer<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF`,
    'latin1',
  )
}
