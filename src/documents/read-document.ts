import { readFile, stat } from 'node:fs/promises'
import { Problem } from '../problem.ts'
import type { Document, ReadOptions } from './document.ts'
import { detectFormat } from './format.ts'
import { documentLimits } from './limits.ts'
import { emptyFile, tooManyBytes } from './problems.ts'

/** Plain text up to this size is read in less time than a worker takes to start. */
const SMALL_TEXT_BYTES = 256 * 1024

/** Text and sections from a file's bytes, or a Problem. It writes nothing to disk and uses no network. */
export async function readDocument(bytes: Uint8Array, fileName: string, options: ReadOptions = {}): Promise<Document> {
  options.signal?.throwIfAborted()
  if (bytes.length === 0) throw emptyFile()
  if (bytes.length > documentLimits.bytes) throw tooManyBytes()
  const { format, warnings } = detectFormat(bytes, fileName)
  const document =
    format === 'text' && bytes.length <= SMALL_TEXT_BYTES
      ? await (await import('./parse.ts')).parse(bytes, format)
      : await (await import('./parse-in-worker.ts')).parseInWorker({ bytes, format }, options)
  return { ...document, warnings: [...warnings, ...document.warnings] }
}

function cannotOpen(path: string, { code }: NodeJS.ErrnoException): never {
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    const text = { en: `There is no file at ${path}. Check the path.`, zh: `找不到文件 ${path}。请检查路径。` }
    throw new Problem('file-missing', text, 'missing')
  }
  throw new Problem('file-unreadable', {
    en: `${path} cannot be opened (${code}). Check that you may read it and that no other program has locked it.`,
    zh: `无法打开 ${path}（${code}）。请确认你有读取权限，且文件没有被其他程序占用。`,
  })
}

/** A file's bytes, or a Problem for one that is missing, unreadable or over the limit. */
export async function readFileBytes(path: string): Promise<Uint8Array> {
  const refuse = (error: NodeJS.ErrnoException): never => cannotOpen(path, error)
  const stats = await stat(path).catch(refuse)
  if (!stats.isFile()) {
    throw new Problem('not-a-file', {
      en: `${path} is a ${stats.isDirectory() ? 'folder' : 'pipe or device'}, not a file. Give the path of one file.`,
      zh: `${path} 是${stats.isDirectory() ? '文件夹' : '管道或设备'}，不是文件。请指定一个文件。`,
    })
  }
  if (stats.size > documentLimits.bytes) throw tooManyBytes()
  return readFile(path).catch(refuse)
}

export async function readDocumentFile(path: string, options: ReadOptions = {}): Promise<Document> {
  return readDocument(await readFileBytes(path), path, options)
}
