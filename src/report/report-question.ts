import type { Scored } from '../examiner/assess.ts'
import { followUpsIn, type Dispute, type Question, type Setup } from '../interview/interview.ts'
import { askedQuestion } from '../interview/present.ts'
import { criteriaOf } from '../scoring/checks.ts'
import { CLAIM_CRITERION, keyPointId } from '../scoring/finding.ts'
import type { ScoredFinding } from '../scoring/score.ts'
import type { ReportDispute, ReportFinding, ReportQuestion } from './report.ts'
import { rounded, scoredOf } from './total.ts'
import { wording } from './wording.ts'

type Description = Pick<ReportFinding, 'type' | 'name' | 'advice'> & { plainReason?: string | undefined }

function describe(
  { criterion: id, verdict }: ScoredFinding,
  question: Question,
  { rubric, options }: Setup,
): Description {
  const { language } = options
  const words = wording[language]
  if (id === CLAIM_CRITERION) return { type: 'claim', name: words.claim, advice: words.claimAdvice }
  const point = question.keyPoints?.find((_, index) => keyPointId(index) === id)?.text
  if (point !== undefined) {
    const plainReason =
      verdict === 'absent' ? words.notMentioned : verdict === 'partly' ? words.partlyMentioned : undefined
    return {
      type: 'key-point',
      name: point,
      advice: verdict === 'wrong' ? words.correct(point) : words.cover(point),
      plainReason,
    }
  }
  const criterion = criteriaOf(rubric).find((candidate) => candidate.id === id)
  const plainReason = criterion?.rule && verdict !== 'wrong' ? words.ruleReasons[criterion.rule] : undefined
  return { type: 'criterion', name: criterion?.name[language] ?? id, advice: criterion?.advice[language], plainReason }
}

function reportFinding(finding: ScoredFinding, question: Question, setup: Setup): ReportFinding {
  const { advice, plainReason, ...named } = describe(finding, question, setup)
  const isLoss = finding.verdict !== 'met' && finding.verdict !== 'not_assessed'
  return {
    ...finding,
    ...named,
    pointsLost: rounded(finding.pointsLost, 1),
    ...(isLoss && { reason: finding.reason ?? plainReason, advice }),
  }
}

function reportDispute(dispute: Dispute, question: Question, setup: Setup): ReportDispute[] {
  const [before, after] = [dispute.before, dispute.after].map(({ score, findings, model, promptVersion }: Scored) => {
    const finding = findings.find(({ criterion }) => criterion === dispute.criterion)
    return finding && { score: rounded(score), finding: reportFinding(finding, question, setup), model, promptVersion }
  })
  return before && after ? [{ ...dispute, before, after }] : []
}

export function reportQuestion(question: Question, number: number, setup: Setup): ReportQuestion {
  const scored = scoredOf(question)
  const isSkipped = question.stage === 'skipped'
  // Only a mismatch is worth showing: no examiner can know that a claim is true.
  const findings =
    scored?.findings.filter(({ criterion, verdict }) => criterion !== CLAIM_CRITERION || verdict === 'wrong') ?? []
  return {
    ...askedQuestion(question, number),
    question: question.text,
    status: isSkipped ? 'skipped' : scored ? 'scored' : 'unscored',
    pending: !isSkipped && question.assessment === null,
    problem: !isSkipped && question.assessment?.status === 'unscored' ? question.assessment.problem : null,
    score: isSkipped ? 0 : scored && rounded(scored.score),
    coverage: isSkipped ? 0 : scored && scored.coverage !== null ? rounded(scored.coverage, 4) : null,
    cap: scored?.cap ? wording[setup.options.language].cap[scored.cap] : null,
    followUps: followUpsIn(question),
    keyPoints: question.keyPoints?.map(({ text }) => text) ?? [],
    findings: findings.map((finding) => reportFinding(finding, question, setup)),
    disputes: (question.disputes ?? []).flatMap((dispute) => reportDispute(dispute, question, setup)),
  }
}
