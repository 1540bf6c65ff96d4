import * as z from 'zod/v4/core'
import english from 'zod/v4/locales/en.js'
import { warn } from './services.ts'

/** Parses `value`, or throws an error that names each bad field. */
export function validate<Schema extends z.$ZodType>(schema: Schema, value: unknown, what: string): z.output<Schema> {
  // The wording is set for each call because zod's global settings are shared with the host's copy.
  const result = z.safeParse(schema, value, { error: english().localeError })
  if (result.success) return result.data
  const faults = result.error.issues.map(({ path, message }) => [...path.map(String), message].join(': '))
  throw new Error(`invalid ${what}: ${faults.join('; ')}`)
}

/** A plugin that throws takes the whole host down, so bad settings are reported and give `undefined`. */
export function readConfig<Schema extends z.$ZodType>(
  plugin: string,
  schema: Schema,
  config: unknown,
): z.output<Schema> | undefined {
  try {
    return validate(schema, config ?? {}, 'configuration, so the plugin is off')
  } catch (error) {
    warn(plugin, error)
    return undefined
  }
}
