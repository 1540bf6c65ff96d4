// What goes on the last-evening sheet. Every part has a budget, so that the whole fits one printed page.
import type { Attempt } from '../interview/attempt.ts'
import { latestAtEach } from '../interview/standing.ts'
import type { ReportFinding } from '../report/report.ts'
import type { Sentence } from '../scoring/evidence.ts'
import { isAboutThePast } from '../scoring/question-kind.ts'
import { sum } from '../scoring/score.ts'
import { openingOf } from '../text/opening.ts'
import { oneLine } from '../text/plain.ts'
import { estimateTokens, fillBudget } from '../text/tokens.ts'
import type { Answered } from './answered.ts'
import { cites, findingByRule, gapsIn, soundSentences } from './arrange.ts'
import { heldAlone } from './schedule.ts'
import type { Sheet } from './views.ts'

export const MOST = { stories: 3, weakSpots: 4, points: 3, habits: 2, likelyQuestions: 5 }
export const TOKENS = { story: 136, about: 40, point: 26, habit: 36, question: 66, quote: 30 }
/** Below this, a story is nothing to rehearse. */
const STORY_FROM = 60

/** A long quotation gives way first, so that the question after it is not lost. */
export function shortQuestion(text: string): string {
  const line = oneLine(text)
  const isLong = estimateTokens(line) > TOKENS.question
  return openingOf(
    isLong ? line.replace(/(?<=“).+(?=”)/, (quote) => openingOf(quote, TOKENS.quote)) : line,
    TOKENS.question,
  )
}

const shortAbout = (text: string): string => openingOf(oneLine(text), TOKENS.about)

/** The best telling of each of the best stories. Help does not make the words any less their own. */
export function bestStories(attempts: readonly Attempt[]): Attempt[] {
  const ranked = attempts
    .filter(({ kind, score }) => isAboutThePast(kind) && score >= STORY_FROM)
    .filter(({ isMismatch, isOffSubject }) => !isMismatch && !isOffSubject)
    .toSorted((a, b) => b.score - a.score)
  const bySubject = Map.groupBy(ranked, ({ claim, text }) => claim ?? text)
  return [...bySubject.values()].slice(0, MOST.stories).flatMap((same) => same.slice(0, 1))
}

/** The answers that make the map weak come first, and then whatever else has not held yet. */
export function weakest(onMap: readonly Attempt[], attempts: readonly Attempt[]): Attempt[] {
  const others = latestAtEach(attempts).filter((attempt) => !heldAlone(attempt))
  const lowestFirst = (some: readonly Attempt[]): Attempt[] => some.toSorted((a, b) => a.score - b.score)
  return latestAtEach([...lowestFirst(onMap), ...lowestFirst(others)]).slice(0, MOST.weakSpots)
}

/** As many of the sentences as fit, those that earned most first, in the order in which they were said. */
export function storyOf(answered: Answered): Sheet['stories'][number] {
  const { interview, review } = answered
  const sentences = soundSentences(answered).filter(({ isCode }) => !isCode)
  const met = review.findings.filter(({ verdict }) => verdict === 'met')
  const outcome = findingByRule(answered, 'outcome')
  const worthOf = (sentence: Sentence): number =>
    sum(met.filter((finding) => cites(finding, sentence)).map((finding) => (finding === outcome ? 3 : 1))) +
    (sentence === sentences[0] ? 10 : 0)
  // A reply to a follow-up that earned nothing is no part of the story.
  const ranked = sentences
    .filter((sentence) => sentence.inFirstAnswer || worthOf(sentence) > 0)
    .toSorted((a, b) => worthOf(b) - worthOf(a))
  const kept = fillBudget(ranked, TOKENS.story, ({ quote }) => quote.text)
  return {
    interviewId: interview.id,
    number: review.number,
    about: shortAbout(review.claim ?? review.requirement ?? review.topic),
    sentences: sentences.filter((sentence) => kept.includes(sentence)).map(({ quote }) => quote.text),
  }
}

export function weakSpotOf(answered: Answered): Sheet['weakSpots'][number] {
  const { interview, review } = answered
  const gaps = gapsIn(answered).map(({ text }) => text)
  return {
    interviewId: interview.id,
    number: review.number,
    about: shortAbout(review.claim ?? review.question),
    remember: (gaps.length > 0 ? gaps : review.keyPoints)
      .slice(0, MOST.points)
      .map((point) => openingOf(point, TOKENS.point)),
  }
}

/** The advice of the criteria that cost most, where they cost something more than once. */
export function habitsIn(findings: readonly ReportFinding[]): string[] {
  const losses = findings.filter(({ type, pointsLost }) => type === 'criterion' && pointsLost > 0)
  const costOf = (same: ReportFinding[]): number => sum(same.map(({ pointsLost }) => pointsLost))
  return [...Map.groupBy(losses, ({ advice }) => advice ?? '')]
    .filter(([advice, same]) => advice !== '' && same.length > 1)
    .toSorted(([, a], [, b]) => costOf(b) - costOf(a))
    .slice(0, MOST.habits)
    .map(([advice]) => openingOf(advice, TOKENS.habit))
}
