import type { Document } from '../documents/document.ts'
import { readDocumentFile } from '../documents/read-document.ts'
import { printable, printJson, tell, terminalLanguage } from './terminal.ts'

/** Reads a document, with its progress and warnings on standard error. */
export async function readWithWarnings(file: string): Promise<Document> {
  const document = await readDocumentFile(file, {
    onProgress: ({ page, pages }) =>
      tell({
        en: `Reading scanned page ${page} of ${pages} by OCR…`,
        zh: `正在识别扫描页（第 ${page} 页，共 ${pages} 页）…`,
      }),
  })
  for (const { message } of document.warnings) tell({ en: `Warning: ${message.en}`, zh: `注意：${message.zh}` })
  return document
}

/** `viva read`: shows the text of a file as an interview would get it. */
export async function read(file: string, options: { json?: boolean }): Promise<void> {
  const { text, sections, warnings } = await readWithWarnings(file)
  if (options.json) printJson({ text, sections, warnings: warnings.map(({ message }) => message[terminalLanguage]) })
  else console.log(printable(text))
}
