import { termsOf } from '../text/terms.ts'

const mostPoints = 8
/** A piece with fewer terms says too little to stand alone: "However," or "for example,". */
const fewestClauseTerms = 4
const listMarker = /(?<=^|[。；：])[ \t]{0,8}(?:[-*•] |\d{1,2}[.)、](?!\d)|[(（]\d{1,2}[)）])/gm
const statementEnd = /(?<=[。！？；\n])|(?<=[!?;]\s)|(?<=\.\s)(?<!\b(?:e\.g|i\.e|vs|etc)\.\s)/i
const clauseEnd = /(?<=，|,\s)/

/** Joins each piece that has too few terms to the next, or at the end to the last. */
function joinShort(pieces: string[], fewestTerms: number): string[] {
  const joined: string[] = []
  let pending = ''
  let terms = 0
  for (const piece of pieces) {
    pending += piece
    terms += termsOf(piece).length
    if (terms < fewestTerms) continue
    joined.push(pending)
    pending = ''
    terms = 0
  }
  if (pending !== '') joined.push((joined.pop() ?? '') + pending)
  return joined
}

/** Deals the pieces, in order, into at most `mostPoints` groups of about equal count. */
function regroup(pieces: string[]): string[] {
  const count = Math.min(mostPoints, pieces.length)
  const startOf = (group: number): number => Math.round((group * pieces.length) / count)
  return Array.from({ length: count }, (_, group) => pieces.slice(startOf(group), startOf(group + 1)).join(''))
}

/** Splits a reference answer into key points: its statements, and their clauses while there is room. Only list markers are lost. */
export function pointsOfReference(reference: string): string[] {
  const statements = joinShort(reference.replace(listMarker, '').split(statementEnd), 1)
  const clauses = statements.flatMap((statement) => joinShort(statement.split(clauseEnd), fewestClauseTerms))
  return regroup(clauses.length <= mostPoints ? clauses : statements)
    .map((point) => point.trim().replace(/[,，;；]$/, ''))
    .filter((point) => point !== '')
}
