/** The JSON object in a model's reply, whatever prose or code fence surrounds it. */
export function jsonIn(reply: string): unknown {
  // Prose may hold braces of its own, but an object with any field opens with a quoted key.
  const start = reply.search(/\{\s*"/)
  if (start === -1) throw new Error('There is no JSON object.')
  const fenceEnd = reply.indexOf('\n```', start)
  const end = reply.lastIndexOf('}', fenceEnd === -1 ? undefined : fenceEnd)
  return JSON.parse(end > start ? reply.slice(start, end + 1) : reply.slice(start))
}
