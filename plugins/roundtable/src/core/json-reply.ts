import { z } from 'zod'

/** The JSON object in a model's reply, whatever prose or code fence surrounds it. Throws with what is wrong. */
export function readJsonReply<Schema extends z.ZodType>(reply: string, schema: Schema): z.output<Schema> {
  // Prose may hold braces of its own, but an object with any field opens with a quoted key.
  const start = reply.search(/\{\s*"/)
  if (start === -1) throw new Error('There is no JSON object.')
  const fenceEnd = reply.indexOf('\n```', start)
  const end = reply.lastIndexOf('}', fenceEnd === -1 ? undefined : fenceEnd)
  const parsed = schema.safeParse(JSON.parse(reply.slice(start, end + 1)))
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error))
  return parsed.data
}
