import { readContent } from '../../content.ts'
import type { QuestionKind } from '../../scoring/question-kind.ts'
import type { Language } from '../../text/language.ts'
import type { Seniority } from '../choices.ts'
import type { KeyPoint, WrittenQuestion } from '../question.ts'

export interface Wording {
  topic: string
  question: string
  keyPoints: KeyPoint[]
  followUp: string
}

export interface BankEntry extends Record<Language, Wording> {
  id: string
  track: Track
  kind: QuestionKind
  seniority: Seniority[]
  tags: string[]
  /** The job or résumé must name one of these. */
  needs?: string[]
}

/** A way to ask about a résumé claim or a requirement, which stands for `{quote}` in the question. */
export interface Angle extends Record<Language, Wording> {
  id: string
  about: 'figure' | 'people' | 'claim' | 'requirement'
}

export function written(
  kind: QuestionKind,
  source: string,
  { topic, question, keyPoints, followUp }: Wording,
): WrittenQuestion {
  return { kind, topic, text: question, claim: null, requirement: null, source, keyPoints, deeper: followUp }
}

const backend =
  /back[- ]?end|server[- ]side|full[- ]?stack|software (?:engineer|developer)|\b(?:java|golang|sre|devops)\b|(?:go|python|php|node(?:\.js)?|platform|c\+\+) (?:engineer|developer)|microservice|后端|后台开发|服务端|全栈|软件(?:开发|工程师)|微服务|架构师/i
const frontend = /front[- ]?end|full[- ]?stack|web developer|\b(?:react(?! to)|vue|angular|css)\b|前端|全栈/i
const data =
  /data (?:engineer|scien|analyst|platform|warehouse|pipeline)|analytics engineer|machine learning|\b(?:spark|flink|hive|etl|ml engineer)\b|数据(?:工程|开发|分析师|科学|仓库|平台|挖掘)|大数据|数仓|机器学习|算法工程师/i
const llm =
  /\b(?:llms?|rag|nlp|genai|ai engineer)\b|language model|generative ai|大模型|大语言模型|智能体|自然语言|aigc|ai ?(?:应用)?(?:开发|工程师)/i
const product = /product (?:manager|owner|lead)|\bpm\b|产品(?:经理|负责人|总监)/i

/** Each file of the bank, and the words that show a job to be in its field. */
const fields = {
  backend,
  frontend,
  data,
  llm,
  'ai-product': product,
  'system-design': new RegExp([backend, data, llm].map(({ source }) => source).join('|'), 'i'),
  behaviour: /(?:)/,
}
export type Track = keyof typeof fields
const tracks = Object.keys(fields) as Track[]

/** The title decides where it can: an engineer's advert may well mention product managers, and theirs LLMs. */
export function tracksFor(title: string, requirements: string): Track[] {
  if (product.test(title)) return ['ai-product', 'behaviour']
  return tracks.filter((track) => track !== 'ai-product' && fields[track].test(`${title}\n${requirements}`))
}

export const isTitledFor = (track: Track, title: string): boolean => fields[track].test(title)

// Shipped content is checked by a test, not at each start.
let bank: BankEntry[] | undefined
export function readBank(): BankEntry[] {
  bank ??= tracks.flatMap((track) =>
    (JSON.parse(readContent(`bank/${track}.json`)) as Omit<BankEntry, 'track'>[]).map((entry) => ({ ...entry, track })),
  )
  return bank
}

let angles: Angle[] | undefined
export const readAngles = (): Angle[] => (angles ??= JSON.parse(readContent('angles.json')) as Angle[])
