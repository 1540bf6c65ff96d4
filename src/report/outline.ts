// The report as a list of blocks, which Markdown and the terminal each set in their own way.
import type { Turn } from '../examiner/question.ts'
import type { Quote } from '../scoring/finding.ts'
import { keyPointTally } from './key-point-tally.ts'
import type { Report, ReportDispute, ReportFinding, ReportQuestion } from './report.ts'
import { sourceName } from './source-name.ts'

/** Plain text, or text to stress. None of it is markup. */
export type Run = string | { strong: string }

export type Block =
  | { type: 'heading'; level: 1 | 2 | 3; text: string }
  | { type: 'paragraph' | 'speech'; runs: Run[] }
  | { type: 'item'; runs: Run[]; details: string[] }
  | { type: 'dimensions'; header: string[]; rows: Report['dimensions'] }

const en = {
  report: 'Interview report: ',
  examiner: { builtin: 'Built-in examiner', model: 'Model examiner' },
  rubric: 'rubric ',
  total: 'Total: ',
  noTotal: 'No total: nothing could be scored.',
  fixes: 'Fix these first',
  points: (points: number) => ` (−${points})`,
  inQuestions: (numbers: string) => ` · Q${numbers}`,
  dimensions: 'Dimensions',
  header: ['Dimension', 'Weight', 'Score', 'Comment'],
  practise: 'Practise next',
  questions: 'Questions',
  cited: 'The sentences that findings cite are in bold.',
  warmUp: 'Warm-up (not scored)',
  status: { unscored: 'unscored', skipped: 'skipped' },
  followUps: 'Follow-ups: ',
  coverage: 'Key points met: ',
  claim: 'Résumé: ',
  requirement: 'Requirement: ',
  source: 'Source: ',
  interviewer: 'Interviewer: ',
  candidate: 'You: ',
  verdicts: { met: 'Met', partly: 'Partly', wrong: 'Wrong', absent: 'Not said', not_assessed: 'Not assessed' },
  colon: ': ',
  afterPrompting: ' (after prompting)',
  said: 'You said: ',
  why: 'Why: ',
  instead: 'Next time: ',
  keyPoints: 'Key points: ',
  disputed: 'Disputed',
  objection: 'Your note: ',
  results: { before: 'First result: ', after: 'Second result: ' },
}

const zh: typeof en = {
  report: '面试报告：',
  examiner: { builtin: '内置考官', model: '模型考官' },
  rubric: '评分标准 ',
  total: '总分：',
  noTotal: '没有总分：没有可评分的回答。',
  fixes: '最该先改的地方',
  points: (points) => `（−${points}）`,
  inQuestions: (numbers) => `，第 ${numbers} 题`,
  dimensions: '各维度',
  header: ['维度', '权重', '得分', '点评'],
  practise: '接下来练什么',
  questions: '逐题回顾',
  cited: '加粗的是评语引用的句子。',
  warmUp: '热身（不计分）',
  status: { unscored: '未评分', skipped: '已跳过' },
  followUps: '追问次数：',
  coverage: '要点答到：',
  claim: '简历：',
  requirement: '职位要求：',
  source: '来源：',
  interviewer: '面试官：',
  candidate: '你：',
  verdicts: { met: '做到', partly: '部分做到', wrong: '有误', absent: '未提及', not_assessed: '未评估' },
  colon: '：',
  afterPrompting: '（追问后补充）',
  said: '你的原话：',
  why: '原因：',
  instead: '下次这样做：',
  keyPoints: '要点：',
  disputed: '已申诉',
  objection: '你的说明：',
  results: { before: '首次结果：', after: '复核结果：' },
}

type Words = typeof en

const paragraph = (...runs: Run[]): Block => ({ type: 'paragraph', runs })
const heading = (level: 1 | 2 | 3, text: string): Block => ({ type: 'heading', level, text })
const labelled = (label: string, text: string | null | undefined): string[] => (text ? [label + text] : [])

function speech({ role, text }: Turn, quotes: Quote[], words: Words): Block {
  const runs: Run[] = [words[role]]
  let position = 0
  for (const { start, end } of quotes.toSorted((a, b) => a.start - b.start)) {
    if (start < position) continue
    runs.push(text.slice(position, start), { strong: text.slice(start, end) })
    position = end
  }
  return { type: 'speech', runs: [...runs, text.slice(position)] }
}

function evidence(
  { quotes, reason, advice }: { quotes: Quote[]; reason?: string | null; advice?: string },
  words: Words,
): string[] {
  return [
    ...quotes.map(({ text }) => `${words.said}“${text}”`),
    ...labelled(words.why, reason),
    ...labelled(words.instead, advice),
  ]
}

function findingItem(finding: ReportFinding, words: Words): Block {
  const { verdict, name, pointsLost, afterPrompting } = finding
  const after = (pointsLost > 0 ? words.points(pointsLost) : '') + (afterPrompting ? words.afterPrompting : '')
  return {
    type: 'item',
    runs: [{ strong: words.verdicts[verdict] }, words.colon + name + after],
    details: evidence(finding, words),
  }
}

function disputeItem(dispute: ReportDispute, words: Words): Block {
  const results = (['before', 'after'] as const).map((when) => {
    const { finding, score, model } = dispute[when]
    const facts = [words.verdicts[finding.verdict], `${score} / 100`, model, finding.reason]
    return words.results[when] + facts.filter(Boolean).join(' · ')
  })
  return {
    type: 'item',
    runs: [{ strong: words.disputed }, words.colon + dispute.before.finding.name],
    details: [...labelled(words.said, dispute.quote), ...labelled(words.objection, dispute.note), ...results],
  }
}

function questionBlocks(question: ReportQuestion, report: Report, words: Words): Block[] {
  const { number, topic, status, score, findings, turns } = question
  const tally = keyPointTally(findings)
  const quotes = findings.flatMap((finding) => finding.quotes)
  const facts = [
    words.followUps + question.followUps,
    ...labelled(words.coverage, tally && `${tally.met} / ${tally.total}`),
  ]
  const scored = findings.filter(({ type, verdict }) => type !== 'claim' && verdict !== 'not_assessed')
  const unassessed = findings.filter(({ verdict }) => verdict === 'not_assessed').map(({ name }) => name)
  return [
    heading(3, `${number}. ${topic} · ${status === 'scored' ? score : words.status[status]}`),
    paragraph(
      [...facts, ...labelled(words.source, question.source && sourceName(question.source, report.language))].join(
        ' · ',
      ),
    ),
    ...[...labelled(words.requirement, question.requirement), ...labelled(words.claim, question.claim)].map((text) =>
      paragraph(text),
    ),
    ...findings.filter(({ type }) => type === 'claim').map((finding) => findingItem(finding, words)),
    ...turns.map((turn, index) =>
      speech(
        turn,
        quotes.filter((quote) => quote.turn === index),
        words,
      ),
    ),
    ...[question.cap, question.problem?.message[report.language]].flatMap((text) =>
      text ? [paragraph({ strong: text })] : [],
    ),
    ...scored.toSorted((a, b) => b.pointsLost - a.pointsLost).map((finding) => findingItem(finding, words)),
    ...question.disputes.map((dispute) => disputeItem(dispute, words)),
    ...labelled(words.verdicts.not_assessed + words.colon, unassessed.join(' · ')).map((text) => paragraph(text)),
    ...labelled(words.keyPoints, status === 'scored' ? null : question.keyPoints.join(' · ')).map((text) =>
      paragraph(text),
    ),
  ]
}

export function outlineOf(report: Report): Block[] {
  const words = { en, zh }[report.language]
  const section = (title: string, blocks: Block[]): Block[] => (blocks.length > 0 ? [heading(2, title), ...blocks] : [])
  const fixes = report.fixes.map((fix): Block => ({
    type: 'item',
    runs: [{ strong: fix.title }, words.points(fix.points) + words.inQuestions(fix.questions.slice(0, 12).join(', '))],
    details: evidence({ ...fix, quotes: fix.quote ? [fix.quote] : [] }, words),
  }))
  const about = [
    words.examiner[report.examiner],
    ...report.models,
    `${words.rubric}${report.rubric.name} ${report.rubric.version}`,
    ...report.promptVersions,
  ]
  return [
    heading(1, words.report + report.title),
    paragraph([new Date(report.createdAt).toLocaleDateString('sv'), ...about].join(' · ')),
    report.overall === null
      ? paragraph({ strong: words.noTotal })
      : paragraph({ strong: `${words.total}${report.overall} / 100` }, ` · ${report.basis}`),
    ...report.notices.map((notice) => paragraph(notice)),
    paragraph(report.calibration.statement),
    ...section(words.fixes, fixes),
    ...section(words.dimensions, [{ type: 'dimensions', header: words.header, rows: report.dimensions }]),
    ...section(
      words.practise,
      report.practise.map((text) => ({ type: 'item', runs: [text], details: [] })),
    ),
    ...section(
      words.warmUp,
      report.warmUp.map((turn) => speech(turn, [], words)),
    ),
    ...section(
      words.questions,
      report.questions.length > 0
        ? [paragraph(words.cited), ...report.questions.flatMap((question) => questionBlocks(question, report, words))]
        : [],
    ),
  ]
}
