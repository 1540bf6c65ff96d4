// Questions that rules can make of the user's banks, notes and code.
import { readContent } from '../../content.ts'
import type { Item } from '../../library/item.ts'
import { isAboutThePast } from '../../scoring/question-kind.ts'
import type { Language } from '../../text/language.ts'
import { plainLine } from '../../text/plain.ts'
import { sentencesOf } from '../../text/sentences.ts'
import { termsOf } from '../../text/terms.ts'
import { clipToTokens, estimateTokens } from '../../text/tokens.ts'
import type { QuestionerBrief } from '../examiner.ts'
import { guessKind } from '../kinds.ts'
import { withCode } from '../library-use.ts'
import type { KeyPoint, WrittenQuestion } from '../question.ts'
import { pointsOfReference } from '../reference-points.ts'
import type { Wording } from './bank.ts'

export interface LibraryOption {
  item: Item
  fit: number
  question: WrittenQuestion
}

const TOPIC_TOKENS = 14
/** A spoken answer is held to the opening of a long reference, not to a whole article. */
const REFERENCE_TOKENS = 400
const NOTE_TOKENS = 130
const LONGEST_HEADING_TOKENS = 25

const wording = {
  en: {
    ownBank: 'From your bank',
    note: (title: string) => `Your notes cover “${title}”. Without looking, explain the main points.`,
  },
  zh: { ownBank: '自备题库', note: (title: string) => `你的笔记里有“${title}”。不看笔记，讲讲其中的要点。` },
}
/** Headings that name a part of a document, and no subject. */
const namesNoSubject =
  /^(?:intro\w*|overview|summary|conclusions?|background|notes?|misc\w*|others?|examples?|to-?do|references?|links|resources|(?:table of )?contents|install\w*|usage|setup|getting started|licen[cs]e|pros|cons|why|how|(?:chapter|day|week|part|step) \d+|\P{L}+|前言|简介|介绍|概述|背景|总结|小结|目录|其他|示例|例子|笔记|待办|参考\S*|安装|使用|原理|优点|缺点|优缺点|第.{1,3}[章节天周步])[?？]?$/iu

let reviews: Record<Language, Wording>[] | undefined
export const readReviews = (): Record<Language, Wording>[] =>
  (reviews ??= JSON.parse(readContent('code-reviews.json')) as Record<Language, Wording>[])

/** The points of a reference's opening sentences. Code is left out, since rules cannot check it. */
export function keyPointsOf(reference: string, budget = REFERENCE_TOKENS): KeyPoint[] {
  const sentences = sentencesOf(reference)
    .filter((text) => !/^(?:```|#+ |!\[|\|)/.test(text))
    .map(plainLine)
  let tokens = 0
  const opening = sentences.filter((text, index) => (tokens += estimateTokens(text)) <= budget || index === 0)
  // A long sentence comes in clauses, which belong together.
  return pointsOfReference(opening.join('\n').replace(/(?<=[,，])\n/g, ' ')).map((text) => ({ text }))
}

function asked(item: Item, language: Language): Omit<WrittenQuestion, 'claim' | 'requirement' | 'source'> | null {
  const { title, text, reference } = item
  const topic = clipToTokens(title || wording[language].ownBank, TOPIC_TOKENS)
  if (item.kind === 'question') {
    const kind = guessKind(text)
    const keyPoints = keyPointsOf(reference ?? '')
    // With nothing to hold a design against, the rules for its form would score fluency alone.
    const isUncheckable = keyPoints.length === 0 && !isAboutThePast(kind)
    return {
      kind: isUncheckable ? 'knowledge' : kind,
      topic,
      text,
      keyPoints: keyPoints.length > 0 ? keyPoints : null,
      deeper: item.followUp ?? null,
    }
  }
  if (item.kind === 'note') {
    if (!item.opensSection || estimateTokens(title) > LONGEST_HEADING_TOKENS) return null
    if (termsOf(title).length === 0 || namesNoSubject.test(title)) return null
    const keyPoints = keyPointsOf(text, NOTE_TOKENS)
    return keyPoints.length < 2
      ? null
      : { kind: 'knowledge', topic, text: wording[language].note(title), keyPoints, deeper: null }
  }
  const review = readReviews()[text.length % readReviews().length]?.[language]
  if (!review) return null
  const question = review.question.replace(/\{name\}|\{source\}/g, (slot) => (slot === '{name}' ? title : item.source))
  return {
    kind: 'knowledge',
    topic: review.topic,
    text: withCode(question, item),
    keyPoints: review.keyPoints,
    deeper: review.followUp,
  }
}

/** Code that branches, waits or can fail gives a reviewer something to say. */
const substanceOf = (code: string): number =>
  Math.min(4, code.match(/\b(?:if|for|while|catch|except|await|throw|raise|match|switch)\b/g)?.length ?? 0)

export function libraryOptions({ library = [], language, seniority }: QuestionerBrief): LibraryOption[] {
  return library.flatMap((item, rank) => {
    const question = asked(item, language)
    if (!question) return []
    const fit =
      (question.keyPoints ? 0 : -8) +
      ((item.seniority ?? seniority) === seniority ? 0 : -3) +
      (item.kind === 'code' ? substanceOf(item.text) : 0) -
      rank / 20
    return [{ item, fit, question: { ...question, claim: null, requirement: null, source: item.source } }]
  })
}
