import type { Item } from '../library/item.ts'
import type { Library, SearchOptions } from '../library/library.ts'
import type { ImportResult } from '../library/view.ts'
import { changesOf, contentsOf } from '../library/wording.ts'
import { Problem } from '../problem.ts'
import { fail, printable, printJson, progressLine, tell, terminalLanguage } from './terminal.ts'
import { withViva } from './with-viva.ts'

async function addOne(library: Library, path: string): Promise<ImportResult> {
  const line = progressLine()
  const result = await library
    .add(path, {
      onProgress({ done, total }) {
        const share = `${Math.floor((done / total) * 100)}%`
        line.show({ en: `Adding… ${share} of ${total} files`, zh: `正在添加…… ${share}，共 ${total} 个文件` })
      },
    })
    .finally(() => line.clear())
  for (const { file, message } of [...result.warnings, ...result.failed]) {
    tell({ en: `${file}: ${message.en}`, zh: `${file}：${message.zh}` })
  }
  return result
}

/** A path or file that fails stops no other, and the command then exits with 1. */
export function add(paths: string[], options: { json?: boolean }): Promise<void> {
  return withViva({}, async ({ library }) => {
    const results: ImportResult[] = []
    for (const path of paths) {
      try {
        const result = await addOne(library, path)
        results.push(result)
        if (result.failed.length > 0) process.exitCode = 1
        const summary = [contentsOf(result.source), changesOf(result)].map((part) => part[terminalLanguage])
        if (!options.json) console.log(printable(`${result.source.name}: ${summary.join(' · ')}`))
      } catch (error) {
        if (!(error instanceof Problem)) throw error
        const named = error.text.en.includes(path) ? '' : `${path}: `
        fail(new Problem(error.code, { en: named + error.text.en, zh: named + error.text.zh }))
      }
    }
    if (options.json) printJson(results)
  })
}

export function list(options: { json?: boolean }): Promise<void> {
  return withViva({}, async ({ library }) => {
    const sources = await library.list()
    if (options.json) return printJson(sources)
    for (const source of sources) {
      console.log(printable([source.id, source.path ?? source.name, contentsOf(source)[terminalLanguage]].join('  ')))
    }
    if (sources.length === 0) {
      tell({
        en: 'The library is empty. Add a bank, notes or code with `viva library add PATH`.',
        zh: '资料库是空的。可用 `viva library add 路径` 添加题库、笔记或代码。',
      })
    }
  })
}

function hit({ source, title, text, reference }: Item): string {
  const body = reference ? `${text}\n→ ${reference}` : text
  return `${[source, title].filter(Boolean).join('  ')}\n${body.replace(/^(?=.)/gm, '    ')}`
}

export function search(words: string[], options: SearchOptions & { json?: boolean }): Promise<void> {
  return withViva({}, async ({ library }) => {
    const items = await library.search(words.join(' '), options)
    if (options.json) printJson(items)
    else if (items.length > 0) console.log(printable(items.map(hit).join('\n\n')))
    else tell({ en: 'Nothing in the library matches.', zh: '资料库中没有匹配的内容。' })
  })
}

export function remove(names: string[]): Promise<void> {
  return withViva({}, async ({ library }) => {
    // A mistyped name stops the command before anything is gone.
    const sources = await Promise.all(names.map((name) => library.find(name)))
    for (const [id, name] of new Map(sources.map((source) => [source.id, source.name]))) {
      await library.remove(id)
      tell({ en: `Removed ${name} from the library.`, zh: `已从资料库移除 ${name}。` })
    }
  })
}
