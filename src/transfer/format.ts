// An export is JSON Lines: a header, then each table's heading and its rows, and last a checksum of all before it.
import { createHash } from 'node:crypto'
import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { z } from 'zod'
import { modelSettingsSchema } from '../model/settings-schema.ts'
import { migrations } from '../store/migrations.ts'
import { now } from '../time.ts'
import { damagedExport, exportFromLaterVersion, notAnExport } from './problems.ts'

const FORMAT = 'viva-export'
const VERSION = 1
/** Several times the largest row that Viva's limits allow. */
const LONGEST_LINE = 64 * 1024 * 1024
const LONGEST_HEADER = 64 * 1024

const versionSchema = z.object({ format: z.literal(FORMAT), version: z.int(), migrations: z.array(z.string()) })
const headerSchema = z.object({ model: modelSettingsSchema.omit({ apiKey: true }).nullable() })
const rowSchema = z.array(z.union([z.string(), z.number(), z.null()]))
const headingSchema = z.object({ table: z.string(), columns: z.array(z.string()) })
const lineSchema = z.union([rowSchema, headingSchema, z.object({ sha256: z.string() })])

export type Header = z.infer<typeof headerSchema>
export type Entry = z.infer<typeof rowSchema | typeof headingSchema>

export async function* writeLines(header: Header, entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  const hash = createHash('sha256')
  const lineOf = (value: unknown): string => {
    const line = JSON.stringify(value)
    hash.update(line)
    return `${line}\n`
  }
  const exportedAt = now()
  yield lineOf({ format: FORMAT, version: VERSION, migrations: Object.keys(migrations), exportedAt, ...header })
  for await (const entry of entries) yield lineOf(entry)
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`
}

/** By its first bytes, whatever its name: compressed or not, and in the UTF-16 that PowerShell's `>` writes. */
async function* decoded(source: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const chunks = source[Symbol.asyncIterator]()
  const first = await chunks.next()
  if (first.done) return
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield first.value
    yield* { [Symbol.asyncIterator]: () => chunks }
  }
  if (first.value[0] === 0x1f) {
    try {
      yield* decoded(pipeline(Readable.from(whole()), createGunzip(), () => {}))
    } catch (error) {
      throw error instanceof Error && 'code' in error && String(error.code).startsWith('Z_') ? damagedExport() : error
    }
    return
  }
  const decoder = new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[first.value[0] ?? 0] ?? 'utf-8')
  for await (const chunk of whole()) yield decoder.decode(chunk, { stream: true })
}

/** `readline` would also split at U+2028, which JSON leaves in a string, and would take a line of any length. */
async function* linesOf(source: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let rest = ''
  let isFirst = true
  for await (const text of decoded(source)) {
    const [start = '', ...others] = text.split('\n')
    const lines = [rest + start, ...others]
    rest = lines.pop() ?? ''
    const filled = lines.map((line) => line.trim()).filter(Boolean)
    isFirst &&= filled.length === 0
    if (rest.length > (isFirst ? LONGEST_HEADER : LONGEST_LINE)) throw isFirst ? notAnExport() : damagedExport()
    yield* filled
  }
  if (rest.trim()) yield rest.trim()
}

function parse<Schema extends z.ZodType>(line: string, schema: Schema): z.infer<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(line))
  } catch {
    return undefined
  }
}

/** The entries are known to be sound only once they have all been read without an error. */
export async function readLines(source: AsyncIterable<Uint8Array>) {
  const lines = linesOf(source)
  const first = await lines.next()
  const firstLine = first.done ? '' : first.value
  const written = parse(firstLine, versionSchema)
  if (!written) throw firstLine.includes(FORMAT) ? damagedExport() : notAnExport()
  if (written.version > VERSION || written.migrations.some((name) => !Object.hasOwn(migrations, name)))
    throw exportFromLaterVersion()
  const header = parse(firstLine, headerSchema)
  if (!header) throw damagedExport()

  async function* entries(): AsyncGenerator<Entry> {
    const hash = createHash('sha256').update(firstLine)
    for await (const line of lines) {
      const entry = parse(line, lineSchema)
      if (!entry) break
      if ('sha256' in entry) {
        if (entry.sha256 === hash.digest('hex') && (await lines.next()).done) return
        break
      }
      hash.update(line)
      yield entry
    }
    throw damagedExport()
  }
  return { header, entries: entries() }
}
