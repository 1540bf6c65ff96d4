import { createWriteStream, existsSync, statSync } from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { Problem } from '../problem.ts'
import type { Tables } from '../store/tables.ts'
import type { Bilingual } from '../text/language.ts'
import type { Tally } from '../transfer/merge.ts'
import { exportAll, importAll } from '../transfer/transfer.ts'
import { printJson, progressLine, tell } from './terminal.ts'
import { withViva } from './with-viva.ts'

/** The tables that people count in. The rest belongs to these. */
const headlines: { [Name in keyof Tables]?: Bilingual } = {
  interviews: { en: 'interviews', zh: '面试' },
  openings: { en: 'openings', zh: '招聘岗位' },
  candidates: { en: 'candidates', zh: '候选人' },
  packet_reviews: { en: 'ratings', zh: '人工评分' },
  rubrics: { en: 'rubrics', zh: '评分标准' },
  library_files: { en: 'library files', zh: '资料库文件' },
}

function listOf(counts: [table: string, count: number][]): Bilingual {
  const named = counts.flatMap(([table, count]) => {
    const name = headlines[table as keyof Tables]
    return name && count > 0 ? [{ ...name, count }] : []
  })
  const rows = counts.reduce((sum, [, count]) => sum + count, 0)
  const parts = [...named, { en: 'records in all', zh: '记录总数', count: rows }]
  return {
    en: parts.map(({ en, count }) => `${en}: ${count}`).join(', '),
    zh: parts.map(({ zh, count }) => `${zh} ${count}`).join('，'),
  }
}

async function withProgress<Result>(run: (onRows: (count: number) => void) => Promise<Result>): Promise<Result> {
  const progress = progressLine()
  let rows = 0
  const show = (count: number): void => {
    rows += count
    progress.show({ en: `${rows} records so far…`, zh: `已处理 ${rows} 条记录…` })
  }
  return run(show).finally(() => progress.clear())
}

/** Only the system's own errors are about the file. */
const failWith =
  (file: string, verb: Bilingual) =>
  (error: NodeJS.ErrnoException): never => {
    if (!error.syscall) throw error
    throw new Problem('cannot-use-file', {
      en: `Cannot ${verb.en} ${file} (${error.code}). Check the path, its permissions and the free space.`,
      zh: `无法${verb.zh} ${file}（${error.code}）。请检查路径、权限和剩余空间。`,
    })
  }

/** The file appears whole or not at all, and only its owner can read it. */
async function writeFile(file: string, lines: AsyncIterable<string>): Promise<void> {
  const draft = `${file}.${process.pid}.partial`
  try {
    const out = createWriteStream(draft, { mode: 0o600, flags: 'wx', flush: true })
    await pipeline([Readable.from(lines), ...(/\.gz$/i.test(file) ? [createGzip()] : []), out])
    await rename(draft, file)
  } finally {
    await rm(draft, { force: true })
  }
}

/** Null for standard output. */
function destinationOf(given: string | undefined, force: boolean | undefined): string | null {
  if (given === '-' || given === '/dev/stdout' || (given === undefined && !process.stdout.isTTY)) return null
  const dated = `viva-${new Date().toLocaleDateString('sv')}.jsonl.gz`
  const file = given && existsSync(given) && statSync(given).isDirectory() ? join(given, dated) : given || dated
  if (!existsSync(file) || (force && statSync(file).isFile())) return file
  throw new Problem('file-exists', {
    en: `${file} already exists. Choose another name, or add --force to replace a file.`,
    zh: `${file} 已存在。请换一个文件名，或加上 --force 覆盖该文件。`,
  })
}

export function exportData(given: string | undefined, options: { force?: boolean; json?: boolean }): Promise<void> {
  const file = destinationOf(given, options.force)
  const write = (lines: AsyncIterable<string>): Promise<void> =>
    (file ? writeFile(file, lines) : pipeline(lines, process.stdout, { end: false })).catch(
      failWith(file ?? 'stdout', { en: 'write', zh: '写入' }),
    )
  return withViva({}, async (viva) => {
    const tables = await withProgress((onRows) => exportAll(viva, write, onRows))
    if (options.json && file) return printJson({ file, tables })
    const { en, zh } = listOf(Object.entries(tables))
    tell({
      en: `Exported${file ? ` to ${file}` : ''} (${en}). It holds résumés, answers and invitation links, so keep it private.`,
      zh: `已导出${file ? `到 ${file}` : ''}（${zh}）。其中含有简历、回答和邀请链接，请妥善保管。`,
    })
  })
}

const outcomes: Record<keyof Tally, Bilingual> = {
  added: { en: 'Added', zh: '新增' },
  updated: { en: 'Brought up to date', zh: '已更新' },
  unchanged: { en: 'Already here', zh: '已存在' },
  kept: { en: 'Different here, and left as they are here', zh: '与本地不同，已保留本地版本' },
}

export async function importData(file: string, options: { json?: boolean }): Promise<void> {
  const fail = failWith(file, { en: 'read', zh: '读取' })
  const source = file === '-' ? process.stdin : (await open(file).catch(fail)).createReadStream()
  await withViva({}, async (viva) => {
    const imported = await withProgress((onRows) => importAll(viva, chunksOf(source, fail), onRows))
    if (options.json) return printJson(imported)
    for (const [outcome, words] of Object.entries(outcomes)) {
      const counts = Object.entries(imported.tables).map(([table, tally]): [string, number] => [
        table,
        tally[outcome as keyof Tally],
      ])
      const { en, zh } = listOf(counts)
      if (outcome === 'added' || counts.some(([, count]) => count > 0))
        tell({ en: `${words.en} (${en}).`, zh: `${words.zh}（${zh}）。` })
    }
    if (!imported.model) return
    tell({
      en: `The model is now ${imported.model}. If it needs a key or your consent, give them again in Settings.`,
      zh: `模型已设为 ${imported.model}。如需密钥或同意发送，请在设置中重新填写。`,
    })
  }).finally(() => source.destroy())
}

async function* chunksOf(source: Readable, fail: (error: Error) => never): AsyncGenerator<Uint8Array> {
  try {
    yield* source
  } catch (error) {
    fail(error as Error)
  }
}
