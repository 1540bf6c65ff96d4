import { readDocumentFile } from '../documents/read-document.ts'

/** `viva read`: shows the text of a file as an interview would get it. */
export async function read(file: string, options: { json?: boolean }): Promise<void> {
  const { text, sections, ...document } = await readDocumentFile(file, {
    onProgress: ({ page, pages }) => console.error(`Reading scanned page ${page} of ${pages} by OCR…`),
  })
  const warnings = document.warnings.map(({ message }) => message.en)
  if (options.json) {
    console.log(JSON.stringify({ text, sections, warnings }, null, 2))
    return
  }
  console.log(text)
  for (const warning of warnings) console.error(`Warning: ${warning}`)
}
