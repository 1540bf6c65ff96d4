// Which files the library reads, and reading one away from the thread that serves interviews.
import { extname } from 'node:path'
import { Piscina } from 'piscina'
import { documentExtensions, documentLimits } from '../documents/limits.ts'
import { threadFailure, tooSlow } from '../documents/problems.ts'
import { readDocument } from '../documents/read-document.ts'
import { Problem } from '../problem.ts'
import type { Outcome } from './library-worker.ts'
import { bankExtensions, codeExtensions } from './limits.ts'
import type { FileItems, ReadTask } from './read/read-items.ts'

const pool = new Piscina<ReadTask, Outcome>({
  // The worker sits beside this module both as source and in the flat `dist/`.
  filename: new URL(`./library-worker${extname(import.meta.filename)}`, import.meta.url).href,
  minThreads: 0,
  maxThreads: 2,
  idleTimeout: 5000,
  resourceLimits: { maxOldGenerationSizeMb: documentLimits.heapMegabytes },
  execArgv: [],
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
  const timeLimit = AbortSignal.timeout(documentLimits.seconds * 1000)
  const task = { name, content: document?.text ?? bytes, mayBeBank: !isAmongCode || namesABank(name) }
  const outcome = await pool.run(task, { signal: AbortSignal.any([signal, timeLimit]) }).catch((error: unknown) => {
    throw timeLimit.aborted ? tooSlow() : threadFailure(error)
  })
  if ('problem' in outcome) throw new Problem(outcome.problem.code, outcome.problem.message, outcome.kind)
  return { ...outcome, warnings: [...(document?.warnings ?? []), ...outcome.warnings] }
}
