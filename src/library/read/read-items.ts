// A file's content as the items that are stored, with their search terms and without secrets.
import { extname } from 'node:path'
import { cleanText } from '../../documents/clean-text.ts'
import { decodeText } from '../../documents/decode-text.ts'
import { emptyFile, unsupported } from '../../documents/problems.ts'
import type { ProblemRecord } from '../../problem.ts'
import type { IndexedTerms } from '../../store/library-search.ts'
import { detectLanguage } from '../../text/language.ts'
import { bareText } from '../../text/plain.ts'
import { estimateTokens } from '../../text/tokens.ts'
import { termsOfItem } from '../item-terms.ts'
import { poolOf, wholeText, type Found, type Item } from '../item.ts'
import { codeExtensions, libraryLimits } from '../limits.ts'
import { entriesLeftOut, holdsSecret, notABank } from '../problems.ts'
import { hasKeyOrToken, withoutPasswords } from '../secrets.ts'
import type { Counts } from '../view.ts'
import { readCode } from './code.ts'
import { readProse } from './prose.ts'

export interface ReadTask {
  /** As sources show it. */
  name: string
  /** The file's bytes, or the text that was read from a document. */
  content: Uint8Array | string
  mayBeBank: boolean
}

export interface StoredItem {
  source: string
  pool: string | null
  /** JSON, which crosses threads faster than an object. */
  item: string
  terms: IndexedTerms
}

export interface FileItems {
  items: StoredItem[]
  counts: Counts
  warnings: ProblemRecord[]
}

const testFile = /(?:^|\/)(?:tests?|__tests__|spec|fixtures)\/|[._-](?:test|spec)\.|(?:^|\/)test_|Tests?\.\w+$/

function decoded(bytes: Uint8Array): string {
  const text = decodeText(bytes)
  if (text.includes('\0')) throw unsupported()
  return text
}

async function find({ name, content, mayBeBank }: ReadTask): Promise<Found[]> {
  // The lines of a document's text are not lines of its file, so its parts are counted.
  if (typeof content === 'string')
    return readProse(content, mayBeBank).map((found, index) => ({ ...found, place: `#${index + 1}` }))
  const extension = extname(name).toLowerCase()
  if (codeExtensions.includes(extension)) return readCode(decoded(content), testFile.test(name))
  if (/^\.(?:md|markdown|txt)$/.test(extension)) {
    return readProse(decoded(content), mayBeBank).map((found) => ({ ...found, text: cleanText(found.text) }))
  }
  const tables = await import('./table-bank.ts')
  const entries = /^\.(?:json|ya?ml)$/.test(extension)
    ? (await import('./tree-bank.ts')).treeBank(decoded(content), extension === '.json' ? 'JSON' : 'YAML')
    : await (extension === '.xlsx' ? tables.workbookBank(content) : tables.csvBank(content))
  if (!entries.some(isUsable)) throw notABank()
  return entries
}

const isUsable = ({ kind, text }: Found): boolean =>
  kind !== 'question' || (/^.*\p{L}/u.test(text) && estimateTokens(text) <= libraryLimits.questionTokens)

/** A question that a file repeats is kept once, with a reference answer if any copy has one. */
function distinct(found: Found[]): Found[] {
  const kept = new Map<string, Found>()
  for (const [index, one] of found.entries()) {
    const key = one.kind === 'question' ? `?${bareText(one.text.replaceAll('#', 'sharp'))}` : String(index)
    if (!kept.get(key)?.reference) kept.set(key, one)
  }
  return [...kept.values()]
}

function toItem({ place, isAskable, ...found }: Found, name: string): { item: Item; pool: string | null } {
  const text = withoutPasswords(found.text)
  const item = {
    ...found,
    source: name + place,
    title: withoutPasswords(found.title),
    text,
    reference: found.reference && withoutPasswords(found.reference),
    followUp: found.followUp && withoutPasswords(found.followUp),
    language: detectLanguage(text),
  }
  // A review question shows the code as it is in the file, or not at all.
  const isAltered = found.kind === 'code' && text !== found.text
  return { item, pool: isAskable && !isAltered ? poolOf(item.kind, item.language) : null }
}

export async function readItems(task: ReadTask): Promise<FileItems> {
  const found = await find(task)
  if (found.length === 0) throw emptyFile()
  if (hasKeyOrToken(found.map(wholeText).join('\n'))) throw holdsSecret()
  const unusable = found.filter((one) => !isUsable(one)).map(({ place }) => place.slice(1))
  const counts = { questions: 0, unanswered: 0, notes: 0, code: 0, tokens: 0 }
  const items = distinct(found.filter(isUsable)).map((one): StoredItem => {
    const { item, pool } = toItem(one, task.name)
    const { kind, reference, source } = item
    counts[({ question: 'questions', note: 'notes', code: 'code' } as const)[kind]]++
    if (kind === 'question' && !reference) counts.unanswered++
    counts.tokens += estimateTokens(wholeText(item))
    return {
      source,
      pool,
      item: JSON.stringify(item),
      terms: termsOfItem(item),
    }
  })
  return { items, counts, warnings: unusable.length > 0 ? [entriesLeftOut(unusable)] : [] }
}
