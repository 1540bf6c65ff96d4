import type { z } from 'zod'
import { Problem } from './problem.ts'

const SHOWN_ISSUES = 3

/** Names the fields that do not fit a schema. */
export function invalidInput(source: string, { issues }: z.ZodError): Problem {
  const detail = issues
    .slice(0, SHOWN_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ')
  return new Problem('invalid-input', {
    en: `${source} is not in the expected form. ${detail}`,
    zh: `${source} 的格式不对。${detail}`,
  })
}
