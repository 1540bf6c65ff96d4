import { clipToTokens, estimateTokens } from './tokens.ts'

/** The start of a text that fits a budget, cut at a clause where one is near, and never inside a word or a number. */
export function openingOf(text: string, budget: number): string {
  if (estimateTokens(text) <= budget) return text
  const kept = clipToTokens(text, budget).slice(0, -1)
  const clause = /^.+(?=[，；：]|[,;:] )/su.exec(kept)?.[0] ?? ''
  if (clause.length > kept.length / 2) return `${clause}…`
  const isInsideWord = /^[\w.,'’%-]\w|^\w/.test(text.slice(kept.length))
  return `${(isInsideWord && kept.replace(/[\w.,'’-]+$/, '').trimEnd()) || kept}…`
}
