import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { launchChromium } from '../support/chromium.ts'
import { lines, makePdf, rectangle, text } from './make-pdf.ts'
import { fixture, read } from './reading.ts'

const sidebar = ['SKILLS', 'Go', 'PostgreSQL', 'Kafka', 'EDUCATION', 'Lakeside University', 'BSc, 2018']
const main = [
  'EXPERIENCE',
  'Northwind Logistics',
  '• Rebuilt the order pipeline',
  '• Led five people',
  'Harbor Analytics',
  '• Wrote the handbook',
  '• Ran the on-call rota',
]
const banner = 'Mara Quill, backend engineer, mara@example.com, Lisbon'
const twoColumns = [text(40, 60, banner), ...lines(40, 100, sidebar), ...lines(220, 100, main)]
const linesOf = async (...pages) => (await read(makePdf(pages))).lines

describe('reading order', () => {
  it('reads a sidebar and the main column one after the other, in whatever order they are painted', async () => {
    const shuffled = fc.shuffledSubarray(twoColumns, { minLength: twoColumns.length })
    const property = fc.asyncProperty(shuffled, async (content) => {
      expect([
        [banner, ...sidebar, ...main],
        [banner, ...main, ...sidebar],
      ]).toContainEqual(await linesOf(content))
    })
    await fc.assert(property, { numRuns: 30 })
  })

  it('parts columns that are painted line by line across the page', async () => {
    const across = sidebar.flatMap((_, row) => [twoColumns[1 + row], twoColumns[8 + row]])
    expect(await linesOf(across)).toEqual([...sidebar, ...main])
  })

  it('keeps the main column first when the file paints it first', async () => {
    expect(await linesOf([...lines(220, 100, main), ...lines(40, 100, sidebar)])).toEqual([...main, ...sidebar])
  })

  it('puts headings and dates that are drawn last where they stand', async () => {
    const { sections } = await read(
      makePdf([
        [
          text(40, 114, 'Northwind'),
          text(40, 128, 'Led five people.'),
          text(40, 164, 'Lakeside University'),
          text(480, 114, '2021 - 2024'),
          text(280, 100, 'Experience'),
          text(280, 150, 'Education'),
        ],
      ]),
    )
    expect(sections).toEqual([
      { kind: 'experience', heading: 'Experience', text: 'Northwind\t2021 - 2024\nLed five people.' },
      { kind: 'education', heading: 'Education', text: 'Lakeside University' },
    ])
  })

  it.each(['row', 'column'])('keeps the rows of a table that is painted by %s', async (order) => {
    const rows = [0, 1, 2, 3, 4, 5, 6].map((row) => [`${2010 + row}`, `Firm ${row}`, `Role ${row}`])
    const cells = rows.map((cells, row) => cells.map((cell, column) => text(40 + 150 * column, 100 + 16 * row, cell)))
    const content = order === 'row' ? cells.flat() : [0, 1, 2].flatMap((column) => cells.map((row) => row[column]))
    expect(await linesOf(content)).toEqual(rows.map((row) => row.join('\t')))
  })

  it('reads a Chinese form across, with the headings that run down its first column', async () => {
    const cell = (x, y, all) => lines(x, y, all, { font: 'chinese' })
    const facts = ['姓名 周敏', '民族 汉族', '籍贯 江西', '职称 会计师'].map((row) => row.split(' '))
    const duties = ['1、负责全盘账务处理；', '2、主导财务系统上线；', '3、办理留抵退税；', '4、编制年度预算。']
    const { sections } = await read(
      makePdf([
        [
          ...facts.flatMap(([name, value], row) => [
            ...cell(40, 100 + 20 * row, [name]),
            ...cell(120, 100 + 20 * row, [value]),
          ]),
          ...cell(40, 190, ['工', '作', '经', '历']),
          ...cell(120, 190, duties),
          ...cell(40, 270, ['自我', '评价']),
          ...cell(120, 277, ['工作细致，善于沟通。']),
        ],
      ]),
    )
    expect(sections).toEqual([
      { kind: 'profile', heading: '', text: facts.map((row) => row.join('\t')).join('\n') },
      { kind: 'experience', heading: '工作经历', text: duties.join('\n') },
      { kind: 'summary', heading: '自我评价', text: '工作细致，善于沟通。' },
    ])
  })

  it('reads a page whose content is turned', async () => {
    const turned = { content: ['0 1 -1 0 842 0 cm', ...twoColumns], entries: '/Rotate 90' }
    expect(await linesOf(turned)).toEqual([banner, ...sidebar, ...main])
  })

  it('reads a résumé of shuffled text boxes the same from Word and from its PDF export', async () => {
    const [docx, pdf] = await Promise.all(
      ['text-boxes.docx', 'text-boxes.pdf'].map((name) => read(fixture(name), name)),
    )
    expect(pdf.lines).toEqual(docx.lines)
    expect(pdf.sections.map(({ kind }) => kind)).toEqual(['profile', 'skills', 'education', 'experience'])
    expect(pdf.lines).toContain('Harbor Analytics\t2018 – 2021')
    expect([...docx.codes, ...pdf.codes]).toEqual([])
  })

  it('reads what Chromium prints: drawn bullets, wrapped lines, headings painted last', async () => {
    const claims = [
      'Rebuilt the order pipeline around an event log, which cut checkout latency from 900 ms to 210 ms for Black Friday traffic across Europe and North America',
      'Led five people',
    ]
    const browser = await launchChromium()
    try {
      const page = await browser.newPage()
      await page.setContent(`<style>h2 { position: relative } h1 { letter-spacing: .6em }</style><h1>Mara Quill</h1>
        <div style="display: flex; gap: 30px"><div style="background: #223; color: #fff; flex: 0 0 180px"><h2>Skills</h2>Go<br>Kafka</div>
        <div><h2>Experience</h2><ul><li>${claims.join('<li>')}</ul></div></div>`)
      const { lines, codes } = await read(await page.pdf({ printBackground: true }))
      expect(lines).toEqual([
        'Mara Quill',
        'Skills',
        'Go',
        'Kafka',
        'Experience',
        ...claims.map((claim) => `• ${claim}`),
      ])
      expect(codes).toEqual([])
    } finally {
      await browser.close()
    }
  })
})

describe('lines and characters', () => {
  const long =
    'Rebuilt the order pipeline around an event log and then moved all of the billing over to it, which took a lot of'

  it('joins a wrapped line, dropping a typesetter’s hyphen and keeping a compound’s', async () => {
    const wrapped = [
      `${long} opti-`,
      'mization.',
      `${long} cross-`,
      'functional work.',
      `${long} new`,
      'Kafka topics.',
      'Led five people',
    ]
    expect(await linesOf(lines(40, 100, wrapped))).toEqual([
      `${long} optimization.`,
      `${long} cross-functional work.`,
      `${long} new Kafka topics.`,
      'Led five people',
    ])
  })

  it('joins a sentence across pages and leaves out page numbers', async () => {
    expect(
      await linesOf([text(40, 740, long), text(280, 820, 'Page 1 of 2')], [text(40, 80, 'careful work.')]),
    ).toEqual([`${long} careful work.`])
  })

  it('reads Chinese in a font that is not embedded, and keeps its punctuation', async () => {
    const page = [text(40, 100, '负责订单系统（日均百万单），带领五人。', { font: 'chinese' }), text(40, 130, 'Kafka')]
    expect(await linesOf(page)).toEqual(['负责订单系统（日均百万单），带领五人。', 'Kafka'])
  })

  it('closes up letter-spacing and leaves out icons', async () => {
    const page = [
      text(40, 80, 'MARA QUILL', { size: 20, state: '8 Tc' }),
      text(40, 120, 'Q', { font: 'icons' }),
      text(54, 120, 'mara@example.com'),
    ]
    expect(await linesOf(page)).toEqual(['MARA QUILL', 'mara@example.com'])
  })

  it('warns of glyphs whose font does not say what they are', async () => {
    const { lines, codes } = await read(makePdf([[text(40, 80, banner), text(40, 120, 'abcd', { font: 'unmapped' })]]))
    expect([lines, codes]).toEqual([[banner], ['document-garbled']])
  })

  it('reads what was typed into a form', async () => {
    const drawn = 'BT /F 10 Tf 2 5 Td (Mara Quill) Tj ET'
    const appearance = `<</Subtype/Form/BBox[0 0 100 20]/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>/Length ${drawn.length}>>\nstream\n${drawn}\nendstream`
    const entries = '/Annots[<</Subtype/Widget/FT/Tx/Rect[100 737 200 757]/AP<</N 3 0 R>>>>]'
    const { lines } = await read(makePdf([{ content: [text(40, 100, 'Name')], entries }], { objects: [appearance] }))
    expect(lines).toEqual(['Name\tMara Quill'])
  })

  it('keeps the last page of fifty', async () => {
    const pages = Array.from({ length: 50 }, (_, page) =>
      lines(40, 100, Array(20).fill(`• Shipped release ${page + 1} on time.`)),
    )
    const { sections } = await read(makePdf(pages))
    expect(sections.flatMap(({ text }) => text.match(/Shipped/g))).toHaveLength(1000)
    expect(sections.at(-1).text).toContain('release 50')
  })
})

describe('text that cannot be seen', () => {
  const job = 'Principal Engineer at Globex'
  it.each(
    Object.entries({
      'white on white': [text(40, 300, job, { state: '1 g' })],
      'dark on dark': [rectangle(30, 280, 300, 40, 0.1), text(40, 300, job, { state: '0.1 g' })],
      'white over other text': [text(40, 60, job, { state: '1 g' })],
      tiny: [text(40, 300, job, { size: 1 })],
      unpainted: [text(40, 300, job, { state: '3 Tr' })],
      covered: [text(40, 300, job), rectangle(30, 280, 300, 40, 1)],
      'off the page': [text(700, 300, job)],
    }),
  )('is left out and quoted in a warning: %s', async (_, hidden) => {
    const { lines, warnings } = await read(makePdf([[...hidden, ...twoColumns]]))
    expect(lines).toEqual([banner, ...sidebar, ...main])
    expect(warnings).toMatchObject([{ code: 'document-hidden-text', message: { en: expect.stringContaining(job) } }])
  })

  it('does not include white text on a dark sidebar', async () => {
    const page = [
      rectangle(0, 0, 200, 842, 0.2),
      ...lines(40, 100, sidebar, { state: '1 g' }),
      ...lines(220, 100, main),
    ]
    expect(await read(makePdf([page]))).toMatchObject({ lines: [...sidebar, ...main], codes: [] })
  })
})
