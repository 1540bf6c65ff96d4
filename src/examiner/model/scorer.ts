import { REPLY_TOKENS, type ModelGateway, type Work } from '../../model/gateway.ts'
import type { Model } from '../../model/model.ts'
import { tooLongForContext, unusableReply } from '../../model/problems.ts'
import type { Check } from '../../scoring/checks.ts'
import { joinParts, stands, type Judgement } from '../../scoring/citations.ts'
import type { Sentence } from '../../scoring/evidence.ts'
import { estimateTokens } from '../../text/tokens.ts'
import type { Judged, ScorerBrief } from '../examiner.ts'
import { labelOf, SCORER_VERSION, scorerPrompt, sentenceLine, type Note } from './scorer-prompt.ts'
import { readJudgements } from './scorer-reply.ts'
import { unlabel } from './unlabel.ts'

/** An answer this long can hardly show nothing at all. */
const SUBSTANTIAL_TOKENS = 30

/** The answer in as few parts as fit the context. No sentence is cut or left out. */
function partsOf(brief: ScorerBrief, model: Model): ScorerBrief[] {
  const { system, user } = scorerPrompt({ ...brief, sentences: [] }, ['part', 'cite'])
  const room = model.contextTokens - REPLY_TOKENS - estimateTokens(system + user)
  const parts: Sentence[][] = []
  let left = 0
  for (const sentence of brief.sentences) {
    const tokens = estimateTokens(`${sentenceLine(sentence)}\n`)
    if (tokens > room) throw tooLongForContext(model)
    if (tokens > left) {
      parts.push([])
      left = room
    }
    parts.at(-1)?.push(sentence)
    left -= tokens
  }
  return parts.map((sentences, index) => {
    const hasFirstAnswer = index === 0 || sentences.some(({ inFirstAnswer }) => inFirstAnswer)
    return {
      ...brief,
      sentences,
      checks: brief.checks.filter(({ firstAnswerOnly }) => hasFirstAnswer || !firstAnswerOnly),
    }
  })
}

/** Asks once, and once more for whatever was missing, badly cited or implausibly absent. Only what stands is kept. */
async function judge(
  ask: (brief: ScorerBrief, ...notes: Note[]) => Promise<Map<string, Judgement>>,
  brief: ScorerBrief,
) {
  const { sentences } = brief
  const first = await ask(brief)
  const said = sentences.filter(({ supports }) => supports).map(({ text }) => text)
  const holds = (check: Check, from: Map<string, Judgement>): boolean => {
    const judgement = from.get(check.id)
    return judgement !== undefined && (said.length === 0 || stands(judgement, check, sentences))
  }
  const counted = brief.checks.filter(({ type }) => type !== 'claim')
  const isDismissed =
    estimateTokens(said.join('')) >= SUBSTANTIAL_TOKENS &&
    counted.every(({ id }) => first.get(id)?.verdict === 'absent')
  // The claim check only ever shows a mismatch, so no other verdict on it is worth a call.
  const matters = (check: Check): boolean => check.type !== 'claim' || first.get(check.id)?.verdict === 'wrong'
  const again = brief.checks.filter((check) => matters(check) && (isDismissed || !holds(check, first)))
  const second = again.length > 0 ? await ask({ ...brief, checks: again }, isDismissed ? 'reread' : 'cite') : first

  const kept = brief.checks.map((check) => {
    const from = again.includes(check) ? second : first
    return [check.id, holds(check, from) ? from.get(check.id) : undefined] as const
  })
  return { kept, isReadable: first.size + second.size > 0 }
}

/** A reason is read by the candidate, so it quotes the key point or the sentence that it names by label. */
function inWords(judgement: Judgement, { question, checks, sentences }: ScorerBrief): Judgement {
  if (!judgement.reason) return judgement
  const meanings = new Map([
    ...checks.map((check) => [labelOf(check), check.text] as const),
    ...sentences.map(({ number, text }) => [`[${number}]`, text] as const),
  ])
  const material = [question, ...meanings.values()].join('\n')
  return { ...judgement, reason: unlabel(judgement.reason, meanings, material) ?? undefined }
}

export async function score(gateway: ModelGateway, brief: ScorerBrief, work: Work): Promise<Judged> {
  const model = gateway.modelFor('scorer')
  const parts = partsOf(brief, model)
  const ask = async (part: ScorerBrief, ...notes: Note[]): Promise<Map<string, Judgement>> => {
    const prompt = scorerPrompt(part, parts.length > 1 ? ['part', ...notes] : notes)
    return readJudgements(await gateway.ask(model, prompt, work), part.checks)
  }

  const judgements = new Map<string, Judgement>()
  const unsettled = new Set<string>()
  for (const part of parts) {
    const { kept, isReadable } = await judge(ask, part)
    if (!isReadable) throw unusableReply(model)
    for (const [id, judgement] of kept) {
      const earlier = judgements.get(id)
      if (judgement) judgements.set(id, earlier ? joinParts(earlier, judgement) : judgement)
      else unsettled.add(id)
    }
  }
  for (const id of unsettled) judgements.delete(id)
  for (const [id, judgement] of judgements) judgements.set(id, inWords(judgement, brief))
  return { judgements, model: model.id, promptVersion: SCORER_VERSION }
}
