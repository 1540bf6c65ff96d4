import type { z } from 'zod'
import { decodeText } from '../documents/decode-text.ts'
import { readFileBytes } from '../documents/read-document.ts'
import { invalidInput } from '../invalid-input.ts'
import { parseJson } from '../json-text.ts'

export async function readJsonFile<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>> {
  const parsed = schema.safeParse(parseJson(decodeText(await readFileBytes(path)), path))
  if (!parsed.success) throw invalidInput(path, parsed.error)
  return parsed.data
}
