// A better answer without a model: the candidate's own sentences, with what they added under prompting moved to
// where it belongs, and a blank for each thing that was missing. Nothing is reworded, so nothing can be invented.
import type { ReportFinding } from '../report/report.ts'
import { criteriaOf } from '../scoring/checks.ts'
import { evidenceOf, type Sentence } from '../scoring/evidence.ts'
import { isAboutThePast } from '../scoring/question-kind.ts'
import type { Rule } from '../scoring/rubric.ts'
import { plainLine } from '../text/plain.ts'
import type { Answered } from './answered.ts'
import type { BetterAnswer, Part } from './views.ts'
import { wording } from './wording.ts'

export const cites = ({ quotes }: ReportFinding, { quote }: Sentence): boolean =>
  quotes.some(({ turn, start, end }) => turn === quote.turn && start < quote.end && quote.start < end)

const isMissing = ({ verdict }: ReportFinding): boolean => verdict !== 'met' && verdict !== 'not_assessed'

/** What the candidate said that can be built on: no filler, and nothing that was found to be wrong. */
export function soundSentences({ question, review }: Answered): Sentence[] {
  const wrong = review.findings.filter(({ verdict }) => verdict === 'wrong')
  const all = evidenceOf(question.turns, question.claim, (text) => text)
  return all.filter((sentence) => sentence.supports && !wrong.some((finding) => cites(finding, sentence)))
}

export function findingByRule({ interview, review }: Answered, rule: Rule): ReportFinding | undefined {
  const id = criteriaOf(interview.setup.rubric).find((criterion) => criterion.rule === rule)?.id
  return review.findings.find(({ criterion }) => criterion === id)
}

/** What is to be filled in: the key points that were missed, and the parts that a story or a design owes. */
export function gapsIn(answered: Answered): { finding: ReportFinding; text: string }[] {
  const words = wording[answered.interview.setup.options.language]
  const points = answered.review.findings
    .filter(({ type }) => type !== 'criterion')
    .map((finding) => ({ finding, text: finding.type === 'claim' ? words.mismatchBlank : finding.name }))
  const parts = (['own-action', 'outcome', 'figures'] as const).flatMap((rule) => {
    const finding = findingByRule(answered, rule)
    return finding ? { finding, text: words.blanks[rule] } : []
  })
  return [...points, ...parts].filter(({ finding }) => isMissing(finding))
}

/** A long sentence comes in clauses, which must move together. */
function wholeSentences(clauses: Sentence[]): Sentence[][] {
  const sentences: Sentence[][] = []
  for (const clause of clauses) {
    const last = sentences.at(-1)?.at(-1)
    if (last?.quote.turn === clause.quote.turn && /[,，:：]$/.test(last.quote.text)) sentences.at(-1)?.push(clause)
    else sentences.push([clause])
  }
  return sentences
}

/** A reply that only makes sense after the interviewer's question. */
const bareReply = /^(?:no|not really|nope|yes|yeah)\b|^(?:没|不是|不太|是的|对[，。])/i

const shows = (finding: ReportFinding | undefined, clauses: Sentence[]): boolean =>
  (finding?.verdict === 'met' || finding?.verdict === 'partly') && clauses.some((clause) => cites(finding, clause))

/** The paragraph of each sentence that is kept: one for each key point, then one for the ending. */
function placeSentences(answered: Answered, points: ReportFinding[]): Map<Sentence[], number> {
  const { question, review } = answered
  const outcome = isAboutThePast(review.kind) ? findingByRule(answered, 'outcome') : undefined
  const pointMadeIn = (clauses: Sentence[]): number => points.findIndex((point) => shows(point, clauses))
  const sentences = wholeSentences(soundSentences(answered))
  const [first = [], ...later] = Map.groupBy(sentences, ([clause]) => clause?.quote.turn).values()
  const places = new Map<Sentence[], number>()

  // The first answer keeps its order.
  let place = 0
  for (const [index, sentence] of first.entries()) {
    const isEnding = index >= first.length - 2 && shows(outcome, sentence)
    if (index > 0) place = isEnding ? points.length : Math.max(place, pointMadeIn(sentence))
    places.set(sentence, place)
  }

  // A later answer goes, whole, to the point that it made or was asked for. One that did neither and earned nothing is left out.
  for (const answer of later) {
    const clauses = answer.flat()
    const asked = question.turns[(clauses[0]?.quote.turn ?? 0) - 1]?.text ?? ''
    const askedFor = question.keyPoints?.findIndex(({ probe }) => probe && asked.endsWith(probe)) ?? -1
    const [fit] = [
      pointMadeIn(clauses),
      bareReply.test(clauses[0]?.text ?? '') ? -1 : askedFor,
      shows(outcome, clauses) ? points.length : -1,
      review.findings.some((finding) => shows(finding, clauses)) ? Math.max(0, points.length - 1) : -1,
    ].filter((index) => index >= 0)
    if (fit !== undefined) for (const sentence of answer) places.set(sentence, fit)
  }
  return places
}

function textOf({ quote, isCode }: Sentence): Part {
  const text = isCode ? `\n${quote.text}\n` : plainLine(quote.text)
  // Chinese punctuation carries its own space.
  return { type: 'text', text: /[。！？；，：\n]$/.test(text) ? text : `${text} ` }
}

export function arrange(answered: Answered): BetterAnswer {
  const { review } = answered
  const blank = (text: string): Part => ({ type: 'blank', text })
  if (review.status === 'skipped') return { model: null, paragraphs: review.keyPoints.map((point) => [blank(point)]) }

  const points = review.findings.filter(({ type }) => type === 'key-point')
  const places = [...placeSentences(answered, points)]
  const ownAction = findingByRule(answered, 'own-action')
  const placeOf = (finding: ReportFinding): number => {
    if (finding === ownAction) return Math.floor(points.length / 2)
    return points.includes(finding) ? points.indexOf(finding) : points.length
  }
  const gaps = gapsIn(answered)
  const paragraphs = Array.from({ length: points.length + 1 }, (_, index) => [
    ...places.flatMap(([sentence, place]) => (place === index ? sentence.map(textOf) : [])),
    ...gaps.filter(({ finding }) => placeOf(finding) === index).map(({ text }) => blank(text)),
  ])
  return { model: null, paragraphs: paragraphs.filter((parts) => parts.length > 0) }
}
