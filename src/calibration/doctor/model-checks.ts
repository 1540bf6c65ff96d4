// Whether the model can be used at all.
import { randomInt } from 'node:crypto'
import { REPLY_TOKENS, type ModelGateway, type Work } from '../../model/gateway.ts'
import type { Model } from '../../model/model.ts'
import { Problem } from '../../problem.ts'
import { rounded } from '../../report/total.ts'
import { estimateTokens } from '../../text/tokens.ts'
import { check, type Check } from './checkup.ts'
import { problemOnly, type Attempt } from './trial.ts'

/** Viva's prompts seldom come near this, and a longer probe would cost minutes or money. */
const LARGEST_PROBE = 8192
const SMALLEST_PROBE = 400
/** A slower model cannot finish scoring one answer while the candidate types the next. */
const SLOW_SECONDS = 30

/** Whether the model can repeat a number from each end of a prompt of this size. Servers cut one end or the other. */
async function readsWhole(gateway: ModelGateway, model: Model, tokens: number, work: Work): Promise<boolean | Problem> {
  const [first, last] = [String(randomInt(10_000, 99_999)), String(randomInt(10_000, 99_999))]
  const filler = 'The sky is blue and the sea is calm. '
  const user = [
    `The first code is ${first}.`,
    filler.repeat(Math.floor(tokens / estimateTokens(filler))),
    `The last code is ${last}.`,
    'What are the first code and the last code?',
  ].join('\n')
  const prompt = { role: 'scorer', version: 'doctor', temperature: 0, system: 'Answer briefly.', user } as const
  const reply = await gateway.ask(model, prompt, work).catch(problemOnly)
  return reply instanceof Problem ? reply : reply.includes(first) && reply.includes(last)
}

export async function contextCheck(gateway: ModelGateway, model: Model, work: Work): Promise<Check> {
  const { contextTokens } = model
  const wanted = Math.max(SMALLEST_PROBE, Math.min(contextTokens, LARGEST_PROBE) - REPLY_TOKENS)
  const whole = await readsWhole(gateway, model, wanted, work)
  if (whole === true) {
    return check('context', 'pass', {
      en: `Read both ends of a prompt of about ${wanted} tokens; the context is set to ${contextTokens}.`,
      zh: `能读到约 ${wanted} token 提示词的首尾；上下文设置为 ${contextTokens}。`,
    })
  }
  if (whole instanceof Problem && whole.code === 'model-timeout') return check('context', 'fail', whole.text)
  for (let tokens = Math.floor(wanted / 2); tokens >= SMALLEST_PROBE; tokens = Math.floor(tokens / 2)) {
    if ((await readsWhole(gateway, model, tokens, work)) !== true) continue
    return check('context', 'fail', {
      en: `Read about ${tokens} tokens but not ${tokens * 2}, though the context is set to ${contextTokens}. Raise it in the server (for Ollama, OLLAMA_CONTEXT_LENGTH), or lower it in Settings.`,
      zh: `能读完约 ${tokens} token，但读不完 ${tokens * 2}，而上下文设置为 ${contextTokens}。请在模型服务中调大（Ollama 用 OLLAMA_CONTEXT_LENGTH），或在设置中调小。`,
    })
  }
  if (whole instanceof Problem) return check('context', 'fail', whole.text)
  return check('context', 'warn', {
    en: "The model did not repeat two codes even from a short prompt, so its context size is unknown. Check the server's setting yourself.",
    zh: '即使提示词很短，模型也没能复述两个数字，因此无法确认上下文长度。请自行检查模型服务的设置。',
  })
}

export function repliesCheck(attempts: Attempt[]): Check {
  const failures = attempts.flatMap(({ outcome }) => (outcome instanceof Problem ? outcome : []))
  const [failure] = failures
  const total = attempts.length
  if (failure) {
    return check('replies', 'fail', {
      en: `${failures.length} of ${total} answers could not be scored. ${failure.text.en}`,
      zh: `${total} 个回答中有 ${failures.length} 个无法评分。${failure.text.zh}`,
    })
  }
  const askedAgain = attempts.filter(({ calls }) => calls.length > 1).length
  return check('replies', askedAgain * 2 > total ? 'warn' : 'pass', {
    en: `All ${total} answers were scored; ${askedAgain} needed a second request.`,
    zh: `${total} 个回答全部评出分数，其中 ${askedAgain} 个需要再问一次。`,
  })
}

export function speedCheck(attempts: Attempt[]): Check {
  const times = attempts.flatMap(({ outcome, milliseconds }) => (outcome instanceof Problem ? [] : milliseconds))
  const median = times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]
  if (median === undefined) return check('speed', 'skipped', { en: 'Nothing was scored.', zh: '没有评出任何分数。' })
  const time = median < 1000 ? `${Math.ceil(median)} ms` : `${rounded(median / 1000, 1)} s`
  const isSlow = median > SLOW_SECONDS * 1000
  return check('speed', isSlow ? 'warn' : 'pass', {
    en: `${time} for an answer, at the median.${isSlow ? ' You will wait for reports; a GPU or a smaller model would help.' : ''}`,
    zh: `每个回答的中位用时为 ${time}。${isSlow ? '生成报告需要等待；可改用 GPU 或更小的模型。' : ''}`,
  })
}
