import { z } from 'zod'
import { REPLY_TOKENS, type ModelGateway, type Work } from '../../model/gateway.ts'
import type { Model } from '../../model/model.ts'
import { unusableReply } from '../../model/problems.ts'
import { jsonIn } from '../../model/reply.ts'
import { Problem } from '../../problem.ts'
import { questionKinds } from '../../scoring/question-kind.ts'
import { oneLine } from '../../text/plain.ts'
import { clipToTokens } from '../../text/tokens.ts'
import type { QuestionerBrief, Speak } from '../examiner.ts'
import { closestRequirement } from '../keywords.ts'
import { withCode } from '../library-use.ts'
import type { WrittenQuestion } from '../question.ts'
import { firstQuestionPrompt, laterQuestionsPrompt, type Anchor, type Anchors } from './questioner-prompt.ts'
import { isSayable, LONGEST_TURN, readSpoken, repeats } from './spoken.ts'
import { settled, unlabel } from './unlabel.ts'
import { lines } from './wording.ts'

type Draft = Pick<WrittenQuestion, 'kind' | 'topic' | 'text'> & Anchor

interface Round {
  brief: QuestionerBrief
  /** All the user's own text, in which something like a label is none. */
  material: string
  gateway: ModelGateway
  model: Model
  work: Work
  offer: (draft: Draft) => void
}

const TOPIC_TOKENS = 14
const questionTags = new Set(['Q', 'QUESTION', '问题'])
/** A small model may go on to answer its question. */
const ownAnswer = /(?<=[?？]) ?(?:(?:参考)?答案?|Answer) ?[:：][^]*/

/**
 * The model's words without labels. Only a question's own label is put into words: any other may be meant as a
 * term, such as R2, so a question that has one is given up.
 */
function inWords(text: string, material: string, anchors: Anchors, own?: Anchor) {
  const meaning = own?.claim ?? own?.requirement ?? (own?.item?.title || null)
  const meanings = new Map(Array.from(anchors, ([label, anchor]) => [label, anchor === own ? meaning : null]))
  return unlabel(text.replace(ownAnswer, ''), meanings, material) ?? ''
}

async function writeFirst({ brief, material, gateway, model, work, offer }: Round, speak: Speak): Promise<void> {
  const { prompt, kind, anchor, anchors } = firstQuestionPrompt(brief, brief.kinds[0] ?? 'experience')
  const reply = await gateway.ask(model, prompt, work, (soFar) => {
    const { tag, text } = readSpoken(soFar)
    if (!questionTags.has(tag ?? '')) return false
    speak(inWords(settled(text.split('\n')[0] ?? ''), material, anchors, anchor))
    // The user waits for this call, and a small model may go on to explain itself after the topic's line.
    return soFar.length > 2 * LONGEST_TURN || /\S.*\n|.{100}/.test(soFar.slice(soFar.indexOf(text) + text.length))
  })
  const { tag, text: written } = readSpoken(reply)
  const text = inWords(written, material, anchors, anchor)
  const topic = /^\W{0,2}(?:topic|competency(?: tested)?|主题|考察的?能力)\W{0,2}[:：]\**(.+)/im.exec(reply)?.[1] ?? ''
  if (isSayable(text, questionTags.has(tag ?? '')))
    offer({ kind, topic: inWords(topic, material, anchors), text, ...anchor })
}

const draftSchema = z.preprocess(
  (value) => (typeof value === 'object' && value && 'question' in value ? { text: value.question, ...value } : value),
  z.object({
    kind: z.enum(questionKinds).optional().catch(undefined),
    about: z.coerce.string().catch(''),
    topic: z.string().catch(''),
    text: z.string(),
  }),
)
const listSchema = z
  .union([z.array(z.unknown()), z.object({ questions: z.array(z.unknown()) }).transform(({ questions }) => questions)])
  .catch([])

async function writeLater({ brief, material, gateway, model, work, offer }: Round): Promise<void> {
  const { prompt, anchors } = laterQuestionsPrompt(brief, model.contextTokens - REPLY_TOKENS)
  const seen = new Set<string>()
  const take = (reply: string): void => {
    for (const [index, item] of listSchema.parse(jsonIn(reply)).entries()) {
      const draft = draftSchema.safeParse(item).data
      const anchor = anchors.get(/[RCL]\d+/.exec(draft?.about.toUpperCase() ?? '')?.[0] ?? '')
      if (!draft || !anchor || seen.has(draft.text)) continue
      seen.add(draft.text)
      const kind = draft.kind ?? brief.kinds[index] ?? 'knowledge'
      const text = inWords(draft.text, material, anchors, anchor)
      if (isSayable(text, true)) offer({ kind, topic: inWords(draft.topic, material, anchors), text, ...anchor })
    }
  }
  // Each question is kept once the next has begun: a fast candidate gets it at once, and pre-emption loses only one.
  let taken = 0
  const reply = await gateway.ask(model, prompt, work, (soFar) => {
    const whole = /^\s*(?:```\w*\s*)?[{[][^]*"\s*\}(?=\s*,\s*\{\s*")/.exec(soFar)?.[0] ?? ''
    if (whole.length !== taken) take(whole)
    taken = whole.length
  })
  take(reply)
}

const onlyRepeats = ({ id }: Model): Problem =>
  new Problem(
    'model-repeats',
    {
      en: `${id} wrote only questions that you have been asked before. Retry, or choose another model.`,
      zh: `${id} 出的题都已经问过了。请重试，或换一个模型。`,
    },
    'unavailable',
  )

export async function writeQuestions(
  gateway: ModelGateway,
  brief: QuestionerBrief,
  add: (question: WrittenQuestion) => void,
  speak: Speak,
  work: Work,
): Promise<void> {
  const model = gateway.modelFor('questioner')
  const asked = [...brief.planned, ...brief.askedBefore].map(({ text }) => text)
  const repeated: WrittenQuestion[] = []
  const { job, profile, library = [] } = brief
  const material = lines(
    job.title,
    ...job.requirements,
    profile.skills,
    ...profile.claims.flatMap((claim) => [claim.text, claim.under]),
    ...library.flatMap((item) => [item.title, item.text]),
  )
  let added = 0

  const offer = ({ item, ...draft }: Draft): void => {
    const requirement = draft.requirement ?? closestRequirement(brief.job.requirements, `${draft.claim} ${draft.text}`)
    const topic = clipToTokens(oneLine(draft.topic) || (draft.claim ?? requirement ?? draft.text), TOPIC_TOKENS)
    // A review has right answers, whichever place it takes.
    const review = item?.kind === 'code' && ({ kind: 'knowledge', text: withCode(draft.text, item) } as const)
    const question = {
      ...draft,
      ...review,
      requirement,
      topic,
      source: item?.source ?? null,
      keyPoints: null,
      deeper: null,
    }
    if (repeats(draft.text, asked)) repeated.push(question)
    else if (added++ < brief.kinds.length) add(question)
    asked.push(draft.text)
  }

  for (let attempt = 0; attempt < 2 && added === 0; attempt++) {
    // A repeat goes to the head of the list of what to avoid, and moves the second try to another subject.
    const round = {
      brief: { ...brief, askedBefore: [...repeated, ...brief.askedBefore] },
      material,
      gateway,
      model,
      work,
      offer,
    }
    // A model that missed the form of the streamed question is held to a schema the second time.
    await (brief.planned.length === 0 && attempt === 0 ? writeFirst(round, speak) : writeLater(round))
  }
  if (added === 0) throw repeated.length > 0 ? onlyRepeats(model) : unusableReply(model)
}
