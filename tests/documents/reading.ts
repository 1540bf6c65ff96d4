import { readFileSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { readDocument } from '../../src/documents/read-document.ts'

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))

/** A document with its lines, less the empty ones, and the codes of its warnings. */
export async function read(content: Uint8Array | string, name = 'resume.pdf', options = {}) {
  const document = await readDocument(typeof content === 'string' ? Buffer.from(content) : content, name, options)
  return {
    ...document,
    lines: document.text.split('\n').filter(Boolean),
    codes: document.warnings.map(({ code }) => code),
  }
}

export const run = (words: string, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${words}</w:t></w:r>`
export const paragraph = (words: string, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${run(words)}</w:p>`

export function makeDocx(body: string, others: Record<string, string | Uint8Array> = {}) {
  const parts = { 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...others }
  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
  )
}
