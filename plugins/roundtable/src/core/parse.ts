import * as z from 'zod/mini'
import english from 'zod/v4/locales/en.js'

export const text = z.string().check(z.trim(), z.minLength(1))

/** Throws `preface` with each bad field. The wording is set here because zod's global settings may be a host's. */
export function parse<Schema extends z.ZodMiniType>(schema: Schema, value: unknown, preface: string): z.output<Schema> {
  const parsed = z.safeParse(schema, value, { error: english().localeError })
  if (parsed.success) return parsed.data
  throw new Error(`${preface}\n${z.prettifyError(parsed.error)}`)
}
