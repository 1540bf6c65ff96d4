import { jsonrepair } from 'jsonrepair'

const OPEN = '<think>'
const CLOSE = '</think>'

/**
 * A reply, or as much of it as has arrived, without its reasoning. Some chat templates write the
 * opening tag themselves, so everything before a closing tag goes, opened or not.
 */
export function withoutReasoning(raw: string): string {
  const closed = raw.lastIndexOf(CLOSE)
  const text = (closed === -1 ? raw : raw.slice(closed + CLOSE.length)).trimStart()
  if (OPEN.startsWith(text)) return ''
  const opened = text.indexOf(OPEN)
  return opened === -1 ? text : text.slice(0, opened)
}

/** From the first bracket to its partner, or to the end of a reply that is still arriving. */
function jsonPart(text: string): string {
  const start = text.search(/\{|\[\s*[{"]/)
  if (start === -1) return ''
  let depth = 0
  for (const token of text.slice(start).matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}[\]]/g)) {
    if (token[0] === '{' || token[0] === '[') depth++
    else if ((token[0] === '}' || token[0] === ']') && --depth === 0) return text.slice(start, start + token.index + 1)
  }
  return text.slice(start)
}

/** The JSON in a reply, whatever prose or fence surrounds it; undefined if there is none. */
export function jsonIn(text: string): unknown {
  const part = jsonPart(text)
  // jsonrepair misreads some valid JSON, such as a string that ends in a bracket, so it goes second.
  for (const prepare of [String, jsonrepair]) {
    try {
      return JSON.parse(prepare(part))
    } catch {
      continue
    }
  }
  return undefined
}
