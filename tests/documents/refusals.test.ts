import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { expect, it, onTestFinished, vi } from 'vitest'
import { documentLimits } from '../../src/documents/limits.ts'
import { readDocument, readDocumentFile } from '../../src/documents/read-document.ts'
import { Problem } from '../../src/problem.ts'
import { makePdf, PICTURE, text } from './make-pdf.ts'
import { fixture, makeDocx, paragraph, read } from './reading.ts'

const page = [text(40, 100, 'Mara Quill')]
const docx = makeDocx(paragraph('Mara Quill'))
const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex')
const locked = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${'ab'.repeat(32)}>/U<${'cd'.repeat(32)}>>>/ID[<01><01>]`
const scan = { content: [PICTURE], picture: { width: 1, height: 1, pixels: Uint8Array.of(0) } }
const pngHeader = (side) => Buffer.from(`89504e470d0a1a0a0000000d49484452${side.repeat(2)}0800000000`, 'hex')

it.each([
  ['empty.txt', () => '', 'empty'],
  ['spaces.md', () => ' \r\n\t', 'empty'],
  ['blank.pdf', () => makePdf([[]]), 'empty'],
  ['locked.pdf', () => makePdf([page], { trailer: locked }), 'encrypted'],
  ['locked.docx', () => Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')]), 'encrypted'],
  ['old.doc', () => compound, 'old-word'],
  ['renamed-old.docx', () => compound, 'old-word'],
  ['cut.pdf', () => makePdf([page]).subarray(0, 60), 'damaged'],
  ['cut.docx', () => docx.subarray(0, 80), 'damaged'],
  ['cut-inside.docx', () => makeDocx('', { 'word/document.xml': `<w:document>${paragraph('Mara')}` }), 'damaged'],
  ['cut.png', () => pngHeader('00000100'), 'damaged'],
  ['cut.json', () => '{"basics":', 'damaged'],
  ['nested.html', () => `${'<div>'.repeat(30_000)}Mara`, 'damaged'],
  ['list.json', () => '[1]', 'not-json-resume'],
  ['text.pdf', () => 'Mara Quill', 'misnamed'],
  ['sheet.xlsx', () => zipSync({ 'xl/workbook.xml': Uint8Array.of(1) }), 'unsupported'],
  ['rich.txt', () => '{\\rtf1 Mara}', 'unsupported'],
  ['binary.txt', () => Uint8Array.from({ length: 999 }, (_, at) => at * 7), 'unsupported'],
  ['huge.txt', () => new Uint8Array(documentLimits.bytes + 1), 'too-large'],
  ['bomb.docx', () => makeDocx(' '.repeat(documentLimits.unpackedBytes)), 'too-large-unpacked'],
  ['long.pdf', () => makePdf(Array(documentLimits.pages + 1).fill(page)), 'too-many-pages'],
  ['scans.pdf', () => makePdf(Array(documentLimits.scannedPages + 1).fill(scan)), 'too-many-scans'],
  ['vast.png', () => pngHeader('00010000'), 'too-many-pixels'],
])('refuses %s with its cause', async (name, content, cause) => {
  const problem = await read(content(), name).catch((error) => error)
  expect(problem).toBeInstanceOf(Problem)
  expect(problem).toMatchObject({ code: `document-${cause}`, kind: cause.startsWith('too-') ? 'too-large' : 'invalid' })
})

it('reads a misnamed file by its content, and says so', async () => {
  expect(await read(docx, 'resume.pdf')).toMatchObject({ text: 'Mara Quill', codes: ['document-misnamed'] })
})

it('stops a file at the time limit, and reads the next', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const onProgress = () => vi.advanceTimersByTime(documentLimits.seconds * 1000)
  await expect(read(fixture('photo.jpg'), 'photo.jpg', { onProgress })).rejects.toMatchObject({
    code: 'document-timeout',
  })
  expect((await read(makePdf([page]))).text).toBe('Mara Quill')
})

it('names a missing file, a folder and a file over the limit', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'viva-documents-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'resume.pdf')
  await expect(readDocumentFile(path)).rejects.toMatchObject({ code: 'file-missing' })
  await expect(readDocumentFile(folder)).rejects.toMatchObject({ code: 'not-a-file' })
  writeFileSync(path, '')
  truncateSync(path, documentLimits.bytes + 1)
  await expect(readDocumentFile(path)).rejects.toMatchObject({ code: 'document-too-large' })
})

it('stops a file that would take all the memory, and reads the next', async () => {
  const list = (items) => readDocument(Buffer.from(`<html><body>${'<li>a'.repeat(items)}`), 'list.html')
  await expect(list(4_800_000)).rejects.toMatchObject({ code: 'document-too-intricate' })
  expect((await list(1)).text).toBe('• a')
})
