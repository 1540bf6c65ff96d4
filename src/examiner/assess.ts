import type { Work } from '../model/gateway.ts'
import { Problem, type ProblemRecord } from '../problem.ts'
import { checksFor, type Check } from '../scoring/checks.ts'
import { toFinding, type Judgement } from '../scoring/citations.ts'
import { evidenceOf } from '../scoring/evidence.ts'
import type { Rubric } from '../scoring/rubric.ts'
import { scoreFindings, type QuestionScore } from '../scoring/score.ts'
import type { Mask } from '../text/identity.ts'
import type { Language } from '../text/language.ts'
import type { Examiner, Judged, ScorerBrief } from './examiner.ts'
import type { KeyPoint, Turn, WrittenQuestion } from './question.ts'

export type Scored = { status: 'scored' } & QuestionScore & Omit<Judged, 'judgements'>
export type Assessment = Scored | { status: 'unscored'; problem: ProblemRecord }

export interface Exchange extends Pick<WrittenQuestion, 'kind' | 'text' | 'claim' | 'requirement'> {
  keyPoints: KeyPoint[]
  turns: Turn[]
  /** A disputed check, and the words of the answer that the candidate points to. */
  review?: { criterion: string; quote: string | undefined }
}

export interface Standard {
  rubric: Rubric
  language: Language
  mask: Mask
}

const nothingToCheck = (): Problem =>
  new Problem('nothing-to-check', {
    en: 'The built-in examiner has no key points for this question. Give a reference answer, or use a model.',
    zh: '内置考官没有这道题的要点。请提供参考答案，或改用模型考官。',
  })

const tooLittleEvidence = (standing: number, asked: number): Problem =>
  new Problem('too-little-evidence', {
    en: `Only ${standing} of the model's ${asked} findings cited the answer properly, too few to score. Retry, or choose a more capable model.`,
    zh: `模型的 ${asked} 项判断中只有 ${standing} 项正确引用了回答，不足以评分。请重试，或换用能力更强的模型。`,
  })

/** All that the scorer is given. */
export function scorerBrief(exchange: Exchange, { language, mask }: Standard, checks: Check[]): ScorerBrief {
  const sentences = evidenceOf(exchange.turns, exchange.claim, mask)
  const brief = {
    language,
    kind: exchange.kind,
    question: mask(exchange.text),
    claim: exchange.claim && mask(exchange.claim),
    requirement: exchange.requirement && mask(exchange.requirement),
    followUps: exchange.turns.flatMap(({ kind, text }, turn) =>
      kind === 'follow-up' ? [{ turn, text: mask(text) }] : [],
    ),
    sentences,
    checks: checks.map((check) => ({ ...check, text: mask(check.text) })),
  }
  if (!exchange.review) return brief
  const { criterion, quote: words } = exchange.review
  const pointedTo = sentences.filter(({ quote }) => words && (quote.text.includes(words) || words.includes(quote.text)))
  return { ...brief, review: { criterion, sentences: pointedTo.map(({ number }) => number) } }
}

/** Scores one answered question. A failure throws a `Problem`, and never gives a number. */
export async function assess(exchange: Exchange, standard: Standard, examiner: Examiner, work: Work): Promise<Scored> {
  const { rubric, language } = standard
  const checks = checksFor(exchange, rubric, language)
  const asked = checks.filter((check) => examiner.canCheck(check))
  if (asked.length === 0) throw nothingToCheck()

  const brief = scorerBrief(exchange, standard, asked)
  const { sentences } = brief
  const { judgements, ...judge } = await examiner.score(brief, work)

  const saidNothing = sentences.every(({ supports }) => !supports)
  const judgementOf = (check: Check): Judgement | undefined => {
    const judgement = judgements.get(check.id)
    if (!saidNothing || !asked.includes(check)) return judgement
    return { verdict: 'absent', cites: [1], reason: judgement?.verdict === 'absent' ? judgement.reason : undefined }
  }
  const findings = checks.map((check) => toFinding(check, judgementOf(check), sentences))

  const counted = asked.filter(({ type }) => type !== 'claim')
  const standing = counted.filter(({ id }) =>
    findings.some(({ criterion, verdict }) => criterion === id && verdict !== 'not_assessed'),
  )
  // Without a single key point, only fluency would be scored.
  const lostKeyPoints = exchange.keyPoints.length > 0 && standing.every(({ type }) => type !== 'key-point')
  const score = standing.length * 2 < counted.length || lostKeyPoints ? null : scoreFindings(findings, rubric)
  if (!score) throw tooLittleEvidence(standing.length, counted.length)
  return { status: 'scored', ...score, ...judge }
}
