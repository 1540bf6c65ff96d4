import { estimateTokens } from '../../text/tokens.ts'

export interface Line {
  text: string
  /** As an editor shows it. */
  number: number
  /** In a Markdown fence. */
  isCode: boolean
}

const PASSAGE_TOKENS = 260
/** A longer line is cut after a sentence, else after a word, else anywhere. */
const pieceOfLine = /[^]{1,420}$|[^]{100,420}(?:[。！？；]|[.!?;] )|[^]{100,420}\s|[^]{1,420}/gu

export function numberLines(text: string): Line[] {
  let isInFence = false
  return text.split(/\r\n?|\n/).map((line, index) => {
    const isFence = /^ {0,8}(?:```[^`]*|~~~.*)$/.test(line)
    if (isFence) isInFence = !isInFence
    return { text: line.trimEnd(), number: index + 1, isCode: isInFence || isFence }
  })
}

export const textOf = (lines: Line[]): string =>
  lines
    .map(({ text, number }, index) => (index === 0 || number === lines[index - 1]?.number ? text : `\n${text}`))
    .join('')

export function placeOf(lines: Line[]): string {
  const [first, last] = [lines[0]?.number, lines.at(-1)?.number]
  return first === last ? `:${first}` : `:${first}-${last}`
}

/** Runs of lines that each fit a prompt, and end at a paragraph where one ends late enough. Only blank lines are lost. */
export function passagesOf(lines: Line[]): Line[][] {
  const passages: Line[][] = []
  let tokens = Infinity
  for (const line of lines) {
    if (line.text === '' && tokens > PASSAGE_TOKENS * 0.6) tokens = Infinity
    for (const text of line.text.match(pieceOfLine) ?? (tokens === Infinity ? [] : [''])) {
      const size = estimateTokens(`${text}\n`)
      if (tokens + size > PASSAGE_TOKENS) {
        passages.push([])
        tokens = 0
      }
      passages.at(-1)?.push({ ...line, text })
      tokens += size
    }
  }
  return passages.map((passage) => passage.slice(0, passage.findLastIndex(({ text }) => text !== '') + 1))
}
