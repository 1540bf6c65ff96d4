// Source code in any language: whole functions, found by their signature and indentation, and the rest in passages.
import { estimateTokens } from '../../text/tokens.ts'
import type { Found } from '../item.ts'
import { numberLines, passagesOf, placeOf, textOf, type Line } from './lines.ts'

/** A function that can be read in a question, and leaves the scorer's prompt room for the answer. */
const reviewable = { fewestLines: 4, mostLines: 40, mostTokens: 400 }
const LONGEST_SIGNATURE = 240

const signatures = [
  /\b(?:function\*?|defp?|fn|fun|func|sub) (?:\([^)]*\) )?(?:self\.)?([\w$]+)/,
  /\b(?:const|let|var) ([\w$]+)[^=]*= (?:async )?(?:function\b|\(.*=>|\w+ =>|\($)/,
  /^(?!(?:if|else|for|foreach|while|switch|catch|return|await|new|throw|with|case|class|do|try|using|synchronized|when)\b)(?:[\w<>[\],.?*&:]+ ){0,8}[*&#]?([\w$:]+)(?:<[^(]*>)?\((?![^]*=>)[^;"'`]*(?:\{|\))$/,
]
const indentOf = ({ text }: Line): number => text.length - text.trimStart().length

function nameIn({ text }: Line): string | undefined {
  const line = text.trim()
  if (line.length > LONGEST_SIGNATURE || /^(?:\/\/|# |\/?\*|--)/.test(line)) return undefined
  return signatures.map((signature) => signature.exec(line)?.[1]).find(Boolean)
}

/** The lines of the function that opens at the first of these, if it ends among them. */
function functionIn([first, ...rest]: Line[], isEndOfFile: boolean): Line[] {
  if (!first) return []
  // The end of a long signature, and a brace on its own line, stand as far left as the signature does.
  const end = rest.findIndex(
    (line) => line.text !== '' && indentOf(line) <= indentOf(first) && !/^\s*(?:[)}].*[{:]|\{)$/.test(line.text),
  )
  if (end < 0 && !isEndOfFile) return []
  const isCloser = /^\s*(?:[})]|end\b)/.test(rest[end]?.text ?? '')
  const body = end < 0 ? rest : rest.slice(0, isCloser ? end + 1 : end)
  return [first, ...body.slice(0, body.findLastIndex(({ text }) => text !== '') + 1)]
}

export function readCode(text: string, isTest: boolean): Found[] {
  const lines = numberLines(text)
  const found: Found[] = []
  const add = (piece: Line[], title: string): void => {
    found.push({ kind: 'code', title, text: textOf(piece), place: placeOf(piece), isAskable: title !== '' && !isTest })
  }
  let taken = 0
  for (const [index, line] of lines.entries()) {
    const name = index >= taken && nameIn(line)
    if (!name) continue
    const until = index + reviewable.mostLines
    const body = functionIn(lines.slice(index, until), until >= lines.length)
    if (body.length < reviewable.fewestLines || estimateTokens(textOf(body)) > reviewable.mostTokens) continue
    for (const passage of passagesOf(lines.slice(taken, index))) add(passage, '')
    add(body, name)
    taken = index + body.length
  }
  for (const passage of passagesOf(lines.slice(taken))) add(passage, '')
  return found.filter((piece) => /\p{L}/u.test(piece.text))
}
