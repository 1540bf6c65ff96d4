const CJK_START = 0x2e80

const weightOf = (code: number): number => (code >= CJK_START ? 0.6 : 0.3)

/** Tokens that a typical model needs for a text: 0.6 for a CJK character and 0.3 for any other. */
export function estimateTokens(text: string): number {
  let tokens = 0
  for (let index = 0; index < text.length; index++) tokens += weightOf(text.charCodeAt(index))
  return Math.ceil(tokens)
}

/** The start of a text, ending in an ellipsis if the whole is over the budget. */
export function clipToTokens(text: string, budget: number): string {
  if (estimateTokens(text) <= budget) return text
  let tokens = estimateTokens('…')
  let end = 0
  while (tokens + weightOf(text.charCodeAt(end)) <= budget) tokens += weightOf(text.charCodeAt(end++))
  return `${text.slice(0, end).toWellFormed().trimEnd()}…`
}

/** The items that fit a budget, in their order. One that is too big is passed over for later ones. */
export function fillBudget<Item>(items: Iterable<Item>, budget: number, textOf: (item: Item) => string): Item[] {
  const kept: Item[] = []
  let left = budget
  for (const item of items) {
    const tokens = estimateTokens(textOf(item))
    if (tokens > left) continue
    kept.push(item)
    left -= tokens
  }
  return kept
}
