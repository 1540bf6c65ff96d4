import { clip } from './fit.ts'
import { LIMITS } from './limits.ts'

/** Models writing Chinese often switch to full-width brackets and colons. */
const TAG = /[[［【][ \t]{0,3}(VERDICT|STANCE)[ \t]{0,3}[:：]([^\]］】\n]{0,40})[\]］】]/giu
const WORDS = /[\p{L}\p{N}]/u

/**
 * The choice that a reply commits to in a tag such as `[VERDICT:reject]`. A tag that closes the reply
 * decides. Otherwise one must open a line, with no other contradicting it. A tag that is only
 * mentioned, or a copy of the list of choices, commits to nothing.
 */
export function readTag<Choice extends string>(
  text: string,
  name: 'VERDICT' | 'STANCE',
  choices: readonly Choice[],
): Choice | undefined {
  const reply = clip(text, LIMITS.reply)
  const tags = [...reply.matchAll(TAG)]
    .filter(([, tagName]) => tagName?.toUpperCase() === name)
    .map((match) => ({ word: match[2]?.trim().toLowerCase(), start: match.index, end: match.index + match[0].length }))
  const last = tags.at(-1)
  if (!last) return undefined

  const lineStart = (position: number) => reply.lastIndexOf('\n', position) + 1
  const lastLineStart = lineStart(last.start)
  const onLastLine = tags.filter(({ start }) => start >= lastLineStart)
  if (choices.every((choice) => onLastLine.some(({ word }) => word === choice))) return undefined

  const closesReply = !WORDS.test(reply.slice(last.end))
  const opensLine = tags.some(({ start }) => !WORDS.test(reply.slice(lineStart(start), start)))
  const agreed = tags.every(({ word }) => word === last.word)
  return closesReply || (opensLine && agreed) ? choices.find((choice) => choice === last.word) : undefined
}

/** Tags are never passed on, so that a seat cannot put a verdict in the moderator's mouth. */
export function withoutTags(reply: string): string {
  const kept = clip(reply, LIMITS.reply)
  const stripped = kept.replaceAll(TAG, '').replaceAll('****', '')
  // Taking out one tag can join the halves of another.
  return stripped === kept ? kept.trim() : withoutTags(stripped)
}
