import { describe, expect, it } from 'vitest'
import { makeDocx, paragraph, read, run } from './reading.ts'

describe('DOCX', () => {
  const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join('')}</w:tr>`

  it('reads headers, footers, tables, lists and text boxes, each once', async () => {
    const box = `<w:txbxContent>${paragraph('In a box')}</w:txbxContent>`
    const body = [
      `<w:tbl>${row(paragraph('2021'), paragraph('Northwind'))}${row(paragraph('2018'), paragraph('Harbor'))}</w:tbl>`,
      paragraph('Led five people', '<w:pStyle w:val="List"/>'),
      `<w:p><w:del>${run('Struck out')}</w:del><w:ins>${run('R&amp;D')}</w:ins></w:p>`,
      `<w:p><w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r></w:p>`,
    ]
    const docx = makeDocx(body.join(''), {
      'word/styles.xml':
        '<w:styles><w:style w:styleId="List"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style></w:styles>',
      'word/header1.xml': `<w:hdr>${paragraph('Mara Quill')}</w:hdr>`,
      'word/header2.xml': `<w:hdr>${paragraph('Mara Quill')}</w:hdr>`,
      'word/footer1.xml': `<w:ftr>${paragraph('mara@example.com')}${paragraph('Page 1')}</w:ftr>`,
    })
    expect((await read(docx, 'resume.docx')).lines).toEqual([
      'Mara Quill',
      '2021\tNorthwind',
      '2018\tHarbor',
      '• Led five people',
      'R&D',
      'In a box',
      'mara@example.com',
    ])
  })

  it('counts the top level of a numbered list', async () => {
    const item = (text, level) => paragraph(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="4"/></w:numPr>`)
    const docx = makeDocx(item('Why us?', 0) + item('The ward', 1) + item('Your weakness', 0), {
      'word/numbering.xml':
        '<w:numbering><w:abstractNum w:abstractNumId="7"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>' +
        '<w:num w:numId="4"><w:abstractNumId w:val="7"/></w:num></w:numbering>',
    })
    const lines = ['1. Why us?', '• The ward', '2. Your weakness']
    expect((await read(docx, 'bank.docx')).lines).toEqual(lines)
    expect((await read('<ol><li>Why us?<ul><li>The ward</ul><li>Your weakness</ol>', 'bank.html')).lines).toEqual(lines)
  })

  it('leaves out hidden, tiny and white text, but not white text in a shaded cell', async () => {
    const white = '<w:color w:val="FFFFFF"/>'
    const shaded = row(`<w:tcPr><w:shd w:fill="223344"/></w:tcPr><w:p>${run('Sidebar', white)}</w:p>`)
    const unseen = run('one', white) + run('two', '<w:vanish/>') + run('three', '<w:sz w:val="2"/>')
    const rule = '<w:r><wps:wsp><wps:spPr><a:prstGeom prst="line"/></wps:spPr></wps:wsp></w:r>'
    const { lines, warnings } = await read(
      makeDocx(`<w:tbl>${shaded}</w:tbl><w:p>${unseen}${rule}</w:p>`),
      'resume.docx',
    )
    expect(lines).toEqual(['Sidebar'])
    expect(warnings[0].message.en).toContain('“one two three”')
  })
})

it('reads what an HTML page shows', async () => {
  const html = `<title>CV</title><script>alert(1)</script><h1 style="background: navy; color: white">Mara Quill</h1>
    <h2>Experience</h2><table><tr><td>2021<td>R&amp;D</table><div><span>Harbor</span><span>2018</span></div>
    <ul><li><p>Led <b>five</b>
    people</p></ul><p style="color: #FFF">Principal at Globex</p>
    <style>p { display: block } .aside, .wide { display: none } @media (width > 9em) { .wide { display: block } }
    @media print { h2 { display: none } }</style><p class="aside">Hire her</p><p class="wide">Lisbon</p>`
  expect(await read(html, 'resume.html')).toMatchObject({
    lines: ['Mara Quill', 'Experience', '2021\tR&D', 'Harbor 2018', '• Led five people', 'Lisbon'],
    codes: ['document-hidden-text'],
  })
})

it('reads a JSON Resume, with sections of its own too', async () => {
  const resume = {
    basics: { name: 'Mara Quill', email: 'mara@example.com', summary: 'Backend engineer.' },
    work: [
      { name: 'Northwind', position: 'Engineer', startDate: '2021', endDate: '2024', highlights: ['Led five people'] },
    ],
    skills: [{ name: 'Backend', keywords: ['Go', 'Kafka'] }],
    patents: [{ title: 'A faster queue' }],
  }
  expect((await read(JSON.stringify(resume), 'resume.json')).sections.map(({ kind, text }) => [kind, text])).toEqual([
    ['profile', 'Mara Quill\nmara@example.com'],
    ['summary', 'Backend engineer.'],
    ['experience', 'Northwind\tEngineer\t2021 – 2024\n• Led five people'],
    ['skills', 'Backend\nGo, Kafka'],
    ['other', 'A faster queue'],
  ])
})

describe('text', () => {
  it('turns radicals, ligatures and Word’s bullets into ordinary characters, and drops icons', async () => {
    const document = await read('\u001b[32m\uf0e0 ⼯作（⻓期）：\r\n\uf0b7\teﬃcient \uf005\uf005\uf005', 'resume.txt')
    expect(document).toMatchObject({ text: '工作（长期）：\n• efficient', codes: [] })
  })

  it('warns of garbled text, and never of text that is merely not ASCII', async () => {
    expect((await read('负责\ufffd\ufffd系统', 'resume.txt')).codes).toEqual(['document-garbled'])
    expect((await read('负责订单系统 Ελληνικά 日本語です 🎉', 'resume.txt')).codes).toEqual([])
  })
})
