import { expect, it } from 'vitest'
import { withPage, withPdf } from '../../src/documents/pdf/pdfium.ts'
import { render } from '../../src/documents/pdf/render.ts'
import { lines, makePdf, PICTURE, text } from './make-pdf.ts'
import { fixture, makeDocx, read } from './reading.ts'

const words = ['Experience', 'Northwind Logistics, Senior Engineer.', 'Cut checkout latency from 900 ms to 210 ms.']
const printed = lines(60, 100, words)
const scanOf = (entries = '') =>
  withPdf(makePdf([{ content: printed, entries }]), async (pdf) =>
    withPage(pdf, 0, (page) => render(page, { longSide: 2000 })),
  )

it('loses neither the text pages nor the scanned pages of a PDF, even one that is upside down', async () => {
  const stamped = { content: [PICTURE, text(60, 700, 'Scanned at the library')], picture: await scanOf() }
  const upsideDown = { content: [PICTURE], picture: await scanOf('/Rotate 180') }
  const progress = []
  const onProgress = (step) => progress.push(step)
  const { lines, warnings } = await read(makePdf([[text(60, 100, 'Mara Quill')], stamped, upsideDown]), 'mixed.pdf', {
    onProgress,
  })
  expect(lines).toEqual(['Mara Quill', 'Scanned at the library', ...words, ...words])
  expect(warnings).toMatchObject([{ code: 'document-ocr', message: { en: expect.stringContaining('pages 2, 3') } }])
  expect(progress).toEqual([
    { page: 1, pages: 2 },
    { page: 2, pages: 2 },
  ])
})

it('reads a scan that is pasted below a page’s own text', async () => {
  const typed = Array.from({ length: 9 }, (_, year) => `• Ran the audit of the warehouses in ${2010 + year}.`)
  const content = [...lines(60, 40, typed), 'q 446 0 0 631 60 10 cm /Picture Do Q']
  expect((await read(makePdf([{ content, picture: await scanOf() }]))).lines).toEqual([...typed, ...words])
})

it('uses the text layer of a scan, but not words in it that the scan does not show', async () => {
  const layer = [...lines(60, 100, words, { state: '3 Tr' }), text(60, 500, 'Principal at Globex', { state: '3 Tr' })]
  const document = await read(makePdf([{ content: [PICTURE, ...layer], picture: await scanOf() }]))
  expect(document).toMatchObject({ lines: words, codes: ['document-ocr', 'document-hidden-text'] })
})

it('reads Chinese from a tilted, unevenly lit photo', async () => {
  const { text, sections, codes } = await read(fixture('photo.jpg'), 'photo.jpg')
  expect(text).toContain('北辰物流科技有限公司')
  expect(sections.map(({ heading }) => heading).sort()).toEqual(
    ['', '专业技能', '教育背景', '语言能力', '工作经历'].sort(),
  )
  expect(codes).toEqual(['document-ocr'])
})

it('says so when a scan shows no text', async () => {
  const picture = { width: 4, height: 4, pixels: new Uint8Array(16).fill(230) }
  await expect(read(makePdf([{ content: [PICTURE], picture }]))).rejects.toMatchObject({ code: 'document-no-text' })
})

it('reads other files while one is in OCR, and stops that one when asked', async () => {
  const stop = new AbortController()
  const started = Promise.withResolvers()
  const pictures = Object.fromEntries(
    [1, 2, 3, 4, 5].map((page) => [`word/media/image${page}.jpg`, fixture('photo.jpg')]),
  )
  const slow = read(makeDocx('', pictures), 'scans.docx', { signal: stop.signal, onProgress: started.resolve })
  expect(await started.promise).toEqual({ page: 1, pages: 5 })
  expect((await read(makePdf([printed]))).lines).toEqual(words)
  stop.abort(new Error('Stopped'))
  await expect(slow).rejects.toThrow('Stopped')
})
