import { Problem, type ProblemRecord } from '../problem.ts'
import type { Bilingual } from '../text/language.ts'
import { documentLimits, inMegabytes } from './limits.ts'

const accepted: Bilingual = {
  en: 'PDF, DOCX, HTML, Markdown, text, JSON Resume, PNG, JPEG or WebP',
  zh: 'PDF、DOCX、HTML、Markdown、文本、JSON Resume、PNG、JPEG 或 WebP',
}

export const emptyFile = (): Problem =>
  new Problem('document-empty', {
    en: 'The file is empty: it shows no text. Choose the file that has the text, or paste the text.',
    zh: '文件是空的，里面没有文字。请选择有内容的文件，或直接粘贴文字。',
  })

export const noTextInPicture = (): Problem =>
  new Problem('document-no-text', {
    en: 'No text could be read from this scan or photo. Use a sharper, evenly lit picture, or paste the text.',
    zh: '无法从这份扫描件或照片中识别出文字。请换一张更清晰、光线均匀的图片，或直接粘贴文字。',
  })

export const encrypted = (): Problem =>
  new Problem('document-encrypted', {
    en: 'The file is encrypted with a password. Open it with the password and save a copy without one.',
    zh: '文件已用密码加密。请用密码打开，另存一份不带密码的副本。',
  })

export const damaged = (format: string): Problem =>
  new Problem('document-damaged', {
    en: `The ${format} file is damaged or incomplete. Export or download it again, or paste the text.`,
    zh: `${format} 文件已损坏或不完整。请重新导出或下载，或直接粘贴文字。`,
  })

export const oldWord = (): Problem =>
  new Problem('document-old-word', {
    en: 'The file is in an old Office format, such as Word 97-2003 (.doc). Open it in Word or WPS and save it as .docx or PDF; renaming it is not enough.',
    zh: '文件是旧版 Office 格式（如 Word 97-2003 的 .doc）。请用 Word 或 WPS 打开，另存为 .docx 或 PDF；只改扩展名无效。',
  })

export const unsupported = (format?: string): Problem =>
  new Problem('document-unsupported', {
    en: `The file is in a format that Viva does not read${format ? ` (${format})` : ''}. Save it as ${accepted.en}.`,
    zh: `Viva 无法读取这种格式${format ? `（${format}）` : ''}。请另存为 ${accepted.zh}。`,
  })

export const notAsNamed = (extension: string): Problem =>
  new Problem('document-misnamed', {
    en: `The name ends in ${extension}, but the file is not in that format: it is misnamed or damaged. Export or download it again or, if it is plain text, rename it to .txt.`,
    zh: `文件名以 ${extension} 结尾，但内容不是这种格式：可能是扩展名有误或文件已损坏。请重新导出或下载；如果它是纯文本，请改名为 .txt。`,
  })

const overLimit = (code: string, text: Bilingual): Problem => new Problem(code, text, 'too-large')

export const tooManyBytes = (): Problem =>
  overLimit('document-too-large', {
    en: `The file is over the limit of ${inMegabytes(documentLimits.bytes)} MB. Export it with smaller pictures, or split it.`,
    zh: `文件超过 ${inMegabytes(documentLimits.bytes)} MB 的上限。请压缩其中的图片后重新导出，或拆分文件。`,
  })

export const tooLargeUnpacked = (): Problem =>
  overLimit('document-too-large-unpacked', {
    en: `The file unpacks to over the limit of ${inMegabytes(documentLimits.unpackedBytes)} MB. Split it, or export it as PDF.`,
    zh: `文件解压后超过 ${inMegabytes(documentLimits.unpackedBytes)} MB 的上限。请拆分文件，或导出为 PDF。`,
  })

export const tooManyPages = (pages: number): Problem =>
  overLimit('document-too-many-pages', {
    en: `The PDF has ${pages} pages, over the limit of ${documentLimits.pages}. Split it, or export only the pages that you need.`,
    zh: `PDF 有 ${pages} 页，超过 ${documentLimits.pages} 页的上限。请拆分文件，或只导出需要的页面。`,
  })

export const tooManyScans = (pages: number): Problem =>
  overLimit('document-too-many-scans', {
    en: `The PDF has ${pages} scanned pages, over the limit of ${documentLimits.scannedPages}. Split it, or use the original document.`,
    zh: `PDF 有 ${pages} 页扫描页，超过 ${documentLimits.scannedPages} 页的上限。请拆分文件，或改用原始文档。`,
  })

export const tooManyPixels = (): Problem =>
  overLimit('document-too-many-pixels', {
    en: `The picture is over the limit of ${documentLimits.pixels / 1e6} megapixels. Save it at a smaller size.`,
    zh: `图片超过 ${documentLimits.pixels / 1e4} 万像素的上限。请缩小尺寸后再试。`,
  })

export const tooSlow = (): Problem =>
  overLimit('document-timeout', {
    en: `Reading the file took over ${documentLimits.seconds} seconds and was stopped. Export it again as a simpler PDF, or paste the text.`,
    zh: `读取文件超过 ${documentLimits.seconds} 秒，已停止。请重新导出为更简单的 PDF，或直接粘贴文字。`,
  })

export const tooIntricate = (): Problem =>
  overLimit('document-too-intricate', {
    en: `Reading the file took over ${documentLimits.heapMegabytes} MB of memory and was stopped. Split it, or save it in a simpler format.`,
    zh: `读取文件占用的内存超过 ${documentLimits.heapMegabytes} MB，已停止。请拆分文件，或另存为更简单的格式。`,
  })

export const misnamedWarning = (extension: string, format: string): ProblemRecord => ({
  code: 'document-misnamed',
  message: {
    en: `The name ends in ${extension}, but the file is ${format} and was read as that. Rename it to match.`,
    zh: `文件名以 ${extension} 结尾，但内容是 ${format}，已按 ${format} 读取。请改用对应的扩展名。`,
  },
})

export const garbledWarning = (): ProblemRecord => ({
  code: 'document-garbled',
  message: {
    en: 'Some characters are garbled and could not be read. Check the text, and correct it or export the file again (a text file as UTF-8).',
    zh: '部分字符是乱码，无法读取。请核对并修改文字，或重新导出文件（文本文件请存为 UTF-8）。',
  },
})

export function ocrWarning(pages: readonly number[] = []): ProblemRecord {
  const en = pages.length > 0 ? ` on ${pages.length > 1 ? 'pages' : 'page'} ${pages.join(', ')}` : ''
  const zh = pages.length > 0 ? `第 ${pages.join('、')} 页的` : ''
  return {
    code: 'document-ocr',
    message: {
      en: `The text${en} was read from a picture by OCR and may have mistakes. Check it, above all names and figures.`,
      zh: `${zh}文字由 OCR 从图片中识别，可能有误。请核对，尤其是名称和数字。`,
    },
  }
}

export function hiddenWarning(hidden: string): ProblemRecord {
  const flat = hidden.replaceAll(/\s+/g, ' ').trim()
  const sample = flat.length > 200 ? `${flat.slice(0, 200).toWellFormed()}…` : flat
  return {
    code: 'document-hidden-text',
    message: {
      en: `Hidden text that a reader cannot see, such as white on white or tiny, was left out: “${sample}”. If it belongs there, make it visible.`,
      zh: `文件中有读者看不见的隐藏文字（如白底白字或字号极小），已略去：“${sample}”。如需保留，请让它可见。`,
    },
  }
}
