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

export function arrange(answered: Answered): BetterAnswer {
  const { review } = answered
  const blank = (text: string): Part => ({ type: 'blank', text })
  if (review.status === 'skipped') return { model: null, paragraphs: review.keyPoints.map((point) => [blank(point)]) }

  const sentences = wholeSentences(soundSentences(answered))
  const shows = (finding: ReportFinding | undefined, sentence: Sentence[]): boolean =>
    (finding?.verdict === 'met' || finding?.verdict === 'partly') && sentence.some((clause) => cites(finding, clause))
  const points = review.findings.filter(({ type }) => type === 'key-point')
  const outcome = isAboutThePast(review.kind) ? findingByRule(answered, 'outcome') : undefined
  const ending = points.length

  // The first answer keeps its order. Each later answer goes, whole, to the first point that it made.
  const places = new Map<Sentence[], number>()
  let place = 0
  for (const [index, turn] of [...Map.groupBy(sentences, ([first]) => first?.quote.turn).values()].entries()) {
    const pointOf = (some: Sentence[][]): number =>
      points.findIndex((point) => some.some((sentence) => shows(point, sentence)))
    for (const sentence of turn) {
      const point = pointOf(index === 0 ? [sentence] : turn)
      const isEnding = (index === 0 ? turn.slice(-2).includes(sentence) : point === -1) && shows(outcome, sentence)
      if (isEnding && sentence !== sentences[0]) place = ending
      else if (index === 0) place = sentence === turn[0] ? 0 : Math.max(place, point)
      else place = point === -1 ? Math.max(0, ending - 1) : point
      places.set(sentence, place)
    }
  }

  const gaps = gapsIn(answered)
  const placeOf = (finding: ReportFinding): number =>
    finding === findingByRule(answered, 'own-action')
      ? Math.max(0, Math.min(1, ending - 1))
      : points.includes(finding)
        ? points.indexOf(finding)
        : ending
  const paragraphs = Array.from({ length: ending + 1 }, (_, index): Part[] => [
    ...sentences
      .filter((sentence) => places.get(sentence) === index)
      .flat()
      .map(({ quote, isCode }): Part => ({
        type: 'text',
        text: isCode ? `\n${quote.text}\n` : spaced(plainLine(quote.text)),
      })),
    ...gaps.filter(({ finding }) => placeOf(finding) === index).map(({ text }) => blank(text)),
  ])
  return { model: null, paragraphs: paragraphs.filter((parts) => parts.length > 0) }
}

/** Chinese punctuation carries its own space. */
export const spaced = (sentence: string): string => (/[。！？；，：]$/.test(sentence) ? sentence : `${sentence} `)
