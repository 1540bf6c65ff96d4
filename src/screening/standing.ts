// Where one interview stands against an opening's core questions. Pure, and small enough to keep for each candidate.
import { hash } from 'node:crypto'
import { closedQuestions, type Interview, type Question } from '../interview/interview.ts'
import { meanOver, rounded, scoredOf } from '../report/total.ts'
import { isAppeal } from '../scoring/empty-talk.ts'
import { evidenceOf } from '../scoring/evidence.ts'
import { CLAIM_CRITERION } from '../scoring/finding.ts'
import { bareText } from '../text/plain.ts'
import { sentencesOf } from '../text/sentences.ts'
import { clipToTokens, estimateTokens } from '../text/tokens.ts'
import { bandOf, isBorderline, type Band } from './bands.ts'
import { questionKey } from './core-questions.ts'
import type { Opening } from './opening.ts'
import type { Answer, Flag } from './views.ts'

export interface Standing {
  status: 'interviewing' | 'scoring' | 'incomplete' | 'complete'
  score: number | null
  band: Band | null
  dimensions: Record<string, number | null>
  answers: Answer[]
  flags: Flag[]
  /** For each core question, digests of the answer's long sentences. */
  prints: string[][]
  promptVersions: string[]
}

/** Two people do not write a sentence this long alike by chance. */
const DISTINCTIVE_TOKENS = 12
const QUOTE_TOKENS = 60

function statusOf(question: Question | undefined): Answer['status'] {
  if (!question) return 'unasked'
  // Skipping was the only way on from a failed or silent model, so it must not count as earning nothing.
  if (question.stage === 'skipped') return question.wasCutShort ? 'unasked' : 'skipped'
  return question.assessment?.status ?? 'pending'
}

function flagsOf(question: Question, number: number): Flag[] {
  const { assessment, turns, topic, wasCutShort } = question
  const place = { question: number, topic }
  const appeal = turns.flatMap(({ kind, text }) => (kind === 'answer' ? sentencesOf(text) : [])).find(isAppeal)
  const mismatch = scoredOf(question)?.findings.find(
    ({ criterion, verdict }) => criterion === CLAIM_CRITERION && verdict === 'wrong',
  )
  const flags: Flag[] = []
  if (assessment?.status === 'unscored') flags.push({ kind: 'unscored', ...place, problem: assessment.problem })
  if (wasCutShort) flags.push({ kind: 'cut-short', ...place })
  if (appeal) flags.push({ kind: 'appeal', ...place, quote: clipToTokens(appeal, QUOTE_TOKENS) })
  if (mismatch)
    flags.push({ kind: 'mismatch', ...place, quote: clipToTokens(mismatch.quotes[0]?.text ?? '', QUOTE_TOKENS) })
  return flags
}

function printsOf(question: Question | undefined): string[] {
  return evidenceOf(question?.turns ?? [], null, (text) => text)
    .filter(({ text, supports, isCode }) => supports && !isCode && estimateTokens(text) >= DISTINCTIVE_TOKENS)
    .map(({ text }) => hash('sha256', bareText(text), 'base64url').slice(0, 8))
}

const halfMarksIn = (question: Question): number =>
  scoredOf(question)?.findings.filter(({ verdict }) => verdict === 'partly').length ?? -1

export function standingOf({ state }: Interview, opening: Opening): Standing {
  const closed = closedQuestions(state)
  const byKey = new Map(closed.toReversed().map((question) => [questionKey(question.text), question]))
  const core = opening.questions.map(({ text }) => byKey.get(questionKey(text)))
  // Transcripts that share no question are each scored on their own, and get no band.
  const counted = core.length > 0 ? core : closed
  const asked = counted.filter((question) => question !== undefined)
  const numberOf = (question: Question): number => closed.indexOf(question) + 1

  const isWhole = counted.map(statusOf).every((answer) => answer === 'scored' || answer === 'skipped')
  const isScoring = closed.some((question) => statusOf(question) === 'pending')
  const status = state.status !== 'ended' ? 'interviewing' : isScoring ? 'scoring' : isWhole ? 'complete' : 'incomplete'
  const totalled = status === 'complete' ? asked : []
  const score = meanOver(totalled, (scored) => scored.score)
  const isBanded = score !== null && opening.examiner === 'model' && core.length > 0

  const flags = closed.flatMap((question) => flagsOf(question, numberOf(question)))
  const closest = asked.toSorted((a, b) => halfMarksIn(b) - halfMarksIn(a))[0]
  if (isBanded && isBorderline(score) && closest)
    flags.push({ kind: 'borderline', question: numberOf(closest), topic: closest.topic })

  return {
    status,
    score,
    band: isBanded ? bandOf(score) : null,
    dimensions: Object.fromEntries(
      opening.rubric.dimensions.map(({ id }) => [id, meanOver(totalled, (scored) => scored.dimensions[id])]),
    ),
    answers: core.map((question) => {
      const scored = question && scoredOf(question)
      const answer = statusOf(question)
      const own = scored ? rounded(scored.score) : answer === 'skipped' ? 0 : null
      return { number: question ? numberOf(question) : null, status: answer, score: own }
    }),
    flags,
    prints: core.map(printsOf),
    promptVersions: [...new Set(asked.flatMap((question) => scoredOf(question)?.promptVersion ?? []))],
  }
}
