// Which files the library reads, and reading one away from the thread that serves interviews.
import { extname } from 'node:path'
import { documentExtensions } from '../documents/limits.ts'
import { readDocument } from '../documents/read-document.ts'
import { threadPool } from '../documents/thread-pool.ts'
import { bankExtensions, codeExtensions } from './limits.ts'
import type { FileItems, ReadTask } from './read/read-items.ts'

const readInWorker = threadPool<ReadTask, FileItems>({
  worker: 'library-worker',
  beside: import.meta.url,
  maxThreads: 2,
  idleTimeout: 5000,
})

const extensionOf = (name: string): string => extname(name).toLowerCase()
export const isCode = (name: string): boolean => codeExtensions.includes(extensionOf(name))
const isPlainText = (name: string): boolean => /\.(?:md|markdown|txt)$/i.test(name)
const isTableOrTree = (name: string): boolean => bankExtensions.includes(extensionOf(name))
const namesABank = (name: string): boolean =>
  /question|interview|quiz|\bbanks?\b|题|面试|面经/i.test(name.slice(name.indexOf('/') + 1))

/** Pictures are not counted, since a small program may have many icons. */
export function isRepository(files: string[]): boolean {
  const code = files.filter(isCode).length
  return code > 0 && code * 4 >= files.filter((name) => !/\.(?:png|jpe?g|webp|gif|svg)$/i.test(name)).length
}

/** Among code, data files are settings and pictures are icons: only prose, workbooks and what is named as a bank, is read too. */
export function isReadable(name: string, isAmongCode: boolean): boolean {
  if (isCode(name)) return !/\.min\.js$|\.d\.ts$|\.pb\.go$|_pb2\.py$/.test(name)
  if (isAmongCode && !namesABank(name)) return /\.(?:md|markdown|txt|pdf|docx|xlsx)$/i.test(name)
  // An old Word file is read so that its owner is told how to convert it.
  return isTableOrTree(name) || documentExtensions.includes(extensionOf(name)) || extensionOf(name) === '.doc'
}

export async function readFile(
  name: string,
  bytes: Uint8Array,
  isAmongCode: boolean,
  signal: AbortSignal,
): Promise<FileItems> {
  const isJsonResume =
    extensionOf(name) === '.json' && /"basics"\s*:\s*\{/.test(Buffer.from(bytes.subarray(0, 4096)).toString())
  const isDocument = isJsonResume || !(isCode(name) || isPlainText(name) || isTableOrTree(name))
  const document = isDocument ? await readDocument(bytes, name, { signal }) : null
  const task = { name, content: document?.text ?? bytes, mayBeBank: !isAmongCode || namesABank(name) }
  const read = await readInWorker(task, { signal })
  return { ...read, warnings: [...(document?.warnings ?? []), ...read.warnings] }
}
