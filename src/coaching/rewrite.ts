// A better answer in a model's words. The coach sees one question, the candidate's sound sentences and what was
// missing. It never sees the rest of the résumé, and code checks every figure that it writes.
import { lines } from '../examiner/model/wording.ts'
import type { ModelGateway, Work } from '../model/gateway.ts'
import { unusableReply } from '../model/problems.ts'
import { oneLine, plainLine } from '../text/plain.ts'
import { splitSentences } from '../text/sentences.ts'
import { shareIn, termsOf } from '../text/terms.ts'
import type { Answered } from './answered.ts'
import { gapsIn, soundSentences } from './arrange.ts'
import { figureGuard } from './figure-guard.ts'
import { nothingToRewrite } from './problems.ts'
import type { BetterAnswer, Part } from './views.ts'
import { wording } from './wording.ts'

const REWRITE_VERSION = 'rewrite-1'
const LONGEST_REWRITE = 8000
/** A reply with less of the candidate's wording than this is a refusal, or another person's story. */
const LEAST_KEPT = 0.2
const GROUNDED_FROM = 0.35
const FEWEST_TERMS = 5

/** Small models drop one pair of brackets, or switch to Chinese ones. An index such as `a[0]` is no blank. */
const blank = /\[\[([^\]]*)\]\]|【+([^】]*)】+|(?<![\w\]])\[([^\]\n]{2,})\]/g

/** The reply as paragraphs, with no figure that is not in `facts`, inside a blank or outside. */
export function readRewrite(reply: string, facts: readonly string[]): Part[][] {
  const guard = figureGuard(facts)
  const asBlank = (text: string): Part => ({
    type: 'blank',
    text: guard(text.trim())
      .map((part) => (part.type === 'text' ? part.text : '…'))
      .join(''),
  })
  const paragraphs = reply.split('\n').map(plainLine).filter(Boolean)
  return paragraphs.map((paragraph) => {
    const parts: Part[] = []
    let position = 0
    for (const match of paragraph.matchAll(blank)) {
      parts.push(...guard(paragraph.slice(position, match.index)), asBlank(match[1] ?? match[2] ?? match[3] ?? ''))
      position = match.index + match[0].length
    }
    return [...parts, ...guard(paragraph.slice(position))]
  })
}

/** Code cannot know whether a sentence is true, but it can point out one that has few of the candidate's words. */
function markAdded(part: Part, own: ReadonlySet<string>): Part[] {
  if (part.type !== 'text') return [part]
  const starts = [
    0,
    ...splitSentences(part.text)
      .slice(1)
      .map(({ start }) => start),
  ]
  return starts.map((start, index) => {
    const text = part.text.slice(start, starts[index + 1])
    const terms = new Set(termsOf(text))
    return { type: terms.size >= FEWEST_TERMS && shareIn(terms, own) < GROUNDED_FROM ? 'added' : 'text', text }
  })
}

export async function rewrite(answered: Answered, gateway: ModelGateway, work: Work): Promise<BetterAnswer> {
  const { question, review, interview } = answered
  const words = wording[interview.setup.options.language].rewrite
  const said = soundSentences(answered).map(({ text }) => text)
  if (said.length === 0) throw nothingToRewrite()
  const isClaimSound = question.claim !== null && review.findings.every(({ type }) => type !== 'claim')
  const facts = isClaimSound ? [question.claim ?? '', ...said] : said
  const gaps = gapsIn(answered)
  // Advice such as "put a number on it" would invite the model to fill a blank.
  const advice = review.findings
    .filter((finding) => finding.type === 'criterion' && gaps.every((gap) => gap.finding !== finding))
    .flatMap(({ advice: text }) => (text ? `- ${text}` : []))
  const user = lines(
    words.question + oneLine(question.text),
    words.facts,
    ...facts.map((fact) => `- ${fact}`),
    gaps.length > 0 && lines(words.gaps, ...gaps.map(({ text }) => `- [[${text}]]`)),
    advice.length > 0 && lines(words.advice, ...advice),
    words.task,
  )

  const model = gateway.modelFor('scorer')
  const prompt = { role: 'coach', version: REWRITE_VERSION, temperature: 0.3, system: words.system, user } as const
  const reply = await gateway.ask(model, prompt, work, (soFar) => soFar.length > LONGEST_REWRITE)
  const [own, written] = [new Set(termsOf(facts.join('\n'))), new Set(termsOf(reply))]
  if (reply.length > LONGEST_REWRITE || Math.max(shareIn(own, written), shareIn(written, own)) < LEAST_KEPT)
    throw unusableReply(model)

  const paragraphs = readRewrite(reply, facts).map((parts) => parts.flatMap((part) => markAdded(part, own)))
  // A model that left no blank has either dropped what was missing or made it up, so the gaps are shown anyway.
  const hasBlanks = paragraphs.flat().some(({ type }) => type === 'blank')
  const owed = hasBlanks ? [] : gaps.map(({ text }): Part => ({ type: 'blank', text }))
  return { model: model.id, paragraphs: owed.length > 0 ? [...paragraphs, owed] : paragraphs }
}
