import type { z } from 'zod'
import { decodeText } from '../documents/decode-text.ts'
import { readFileBytes } from '../documents/read-document.ts'
import { invalidInput } from '../invalid-input.ts'
import { Problem } from '../problem.ts'

export async function readJsonFile<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>> {
  const text = decodeText(await readFileBytes(path))
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    const { message } = error as SyntaxError
    throw new Problem('not-json', {
      en: `${path} is not valid JSON: ${message}`,
      zh: `${path} 不是有效的 JSON：${message}`,
    })
  }
  const parsed = schema.safeParse(value)
  if (!parsed.success) throw invalidInput(path, parsed.error)
  return parsed.data
}
