/** The JSON object in a model's reply, whatever prose or code fence surrounds it. */
export function jsonIn(reply: string): unknown {
  // Prose may hold braces of its own, but an object with any field opens with a quoted key.
  const start = reply.search(/\{\s*"/)
  if (start === -1) throw new Error('There is no JSON object.')
  let depth = 0
  let inString = false
  for (const { 0: token, index } of reply.slice(start).matchAll(/\\.|["{}]/g)) {
    if (token === '"') inString = !inString
    if (inString) continue
    if (token === '{') depth += 1
    if (token === '}' && --depth === 0) return JSON.parse(reply.slice(start, start + index + 1))
  }
  throw new Error('The JSON object is not closed.')
}
