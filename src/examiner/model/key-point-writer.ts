import { z } from 'zod'
import type { ModelGateway, Prompt, Work } from '../../model/gateway.ts'
import { unusableReply } from '../../model/problems.ts'
import { jsonIn } from '../../model/reply.ts'
import { isAboutThePast } from '../../scoring/question-kind.ts'
import { clipToTokens } from '../../text/tokens.ts'
import type { KeyPointBrief } from '../examiner.ts'
import type { KeyPoint } from '../question.ts'
import { labels, levelNames, lines, oneLine } from './wording.ts'

export const KEY_POINTS_VERSION = 'key-points-1'
const MOST_POINTS = 4

const wording = {
  en: {
    system: (level: string) =>
      `List the 2-4 key points that a good ${level} candidate's answer to this interview question covers. Each is distinct, checkable, at most 15 words, and something that the question really asks for. Reply with JSON: {"points":["<point>"]}`,
    past: 'It asks about their own past, which you cannot know: name kinds of evidence (such as the baseline, their own decision, a rejected option, how it was measured), never a guessed technique.',
    facts: 'State the correct facts or steps themselves, not headings.',
  },
  zh: {
    system: (level: string) =>
      `列出优秀的${level}候选人回答这道面试题应覆盖的2至4个要点。要点互不重复、可核对、每条不超过20字，且确为题目所问。回复JSON：{"points":["<要点>"]}`,
    past: '此题问的是对方的经历，你无从知晓：只写应给出的证据类型（如原始状况、本人决策、放弃的方案、如何度量），不要猜具体技术。',
    facts: '直接写出正确的事实或步骤，不要只写标题。',
  },
}

const schema = {
  type: 'object',
  properties: {
    points: {
      type: 'array',
      items: { type: 'string', minLength: 2, maxLength: 200 },
      minItems: 2,
      maxItems: MOST_POINTS,
    },
  },
  required: ['points'],
  additionalProperties: false,
}

function promptOf({ language, seniority, kind, question, requirement }: KeyPointBrief): Prompt {
  const words = wording[language]
  const user = lines(
    isAboutThePast(kind) ? words.past : words.facts,
    requirement && labels[language].requirement + clipToTokens(requirement, 100),
    labels[language].question + oneLine(question),
  )
  return {
    role: 'keyPoints',
    version: KEY_POINTS_VERSION,
    temperature: 0,
    system: words.system(levelNames[seniority][language]),
    user,
    schema,
  }
}

const texts = z.array(z.string())
const replySchema = z.union([texts, z.object({ points: texts }).transform(({ points }) => points)]).catch([])

export async function writeKeyPoints(gateway: ModelGateway, brief: KeyPointBrief, work: Work): Promise<KeyPoint[]> {
  const model = gateway.modelFor('keyPoints')
  // At temperature 0 a second try would only repeat the first.
  for (const temperature of [0, 0.5]) {
    const reply = await gateway.ask(model, { ...promptOf(brief), temperature }, work)
    const points = replySchema
      .parse(jsonIn(reply))
      .map(oneLine)
      .filter((point) => /\p{L}/u.test(point) && !/^<.*>$/.test(point))
    if (points.length > 0)
      return [...new Set(points)].slice(0, MOST_POINTS).map((point) => ({ text: clipToTokens(point, 80) }))
  }
  throw unusableReply(model)
}
