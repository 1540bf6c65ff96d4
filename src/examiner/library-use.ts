// Where the user's own material fits an interview. Both questioners hold to it.
import type { Item } from '../library/item.ts'
import type { QuestionKind } from '../scoring/question-kind.ts'
import { guessKind } from './kinds.ts'

/** Whether an item may take the place of a question of this kind, in an interview that wants all of `kinds`. */
export function fitsPlace(item: Item, kind: QuestionKind, kinds: readonly QuestionKind[]): boolean {
  const isOnlyKind = kinds.every((other) => other === kind)
  if (item.kind === 'note') return kind === 'knowledge'
  if (item.kind === 'code') return kind === 'knowledge' || kind === (isOnlyKind ? 'experience' : 'design')
  const own = guessKind(item.text)
  // In a mixed interview the places for experience belong to the résumé.
  return kind === (own === 'experience' && !isOnlyKind ? 'behavioural' : own)
}

/** A question with the code that it is about, exactly as in the file but for the indentation that all lines share. */
export function withCode(question: string, { text }: Item): string {
  const indent = /^[ \t]*/.exec(text)?.[0] ?? ''
  const lines = text.split('\n').map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
  return `${question}\n\n\`\`\`\n${lines.join('\n')}\n\`\`\``
}
