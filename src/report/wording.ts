import { CAP } from '../scoring/score.ts'
import type { Report } from './report.ts'

type Counts = Report['counts']

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
const SHOWN_NUMBERS = 8
const some = (numbers: number[], comma: string): string =>
  numbers.slice(0, SHOWN_NUMBERS).join(comma) + (numbers.length > SHOWN_NUMBERS ? '…' : '')

const inQuestions = (numbers: number[]): string =>
  `${numbers.length === 1 ? 'question' : 'questions'} ${some(numbers, ', ')}`

const en = {
  untitled: 'Interview',
  basis: ({ planned, scored, skipped }: Counts) =>
    `Covers ${scored + skipped} of ${plural(planned, 'question')}${skipped > 0 ? `, with ${skipped} skipped and counted as 0` : ''}.`,
  builtin:
    'The built-in examiner checked only wording: key points, your own part, figures, outcome and order. It did not check whether what you said is correct.',
  incomplete: (unscored: number, unasked: number) =>
    `Incomplete: the total leaves out ${[unscored > 0 && `${plural(unscored, 'answer')} that could not be scored`, unasked > 0 && `${plural(unasked, 'question')} not reached`].filter(Boolean).join(' and ')}.`,
  cappedNotice: (numbers: number[]) =>
    `A cap of ${CAP} applies to ${inQuestions(numbers)}, so the total is lower than the dimensions alone would give.`,
  disputedNotice: (numbers: number[], before: number) =>
    `Findings in ${inQuestions(numbers)} were disputed and scored again. The total before that was ${before}.`,
  assistedNotice: (numbers: number[]) =>
    `You had a hint or the reference answer in ${inQuestions(numbers)}, which therefore says little about how you would do alone.`,
  notCalibrated: 'These scores are not calibrated against human raters.',
  agreement: (interviews: number, raters: number, figures: string[]) =>
    `Agreement of this examiner and rubric version with ${plural(raters, 'blind human rater')}, on ${plural(interviews, 'interview')} (Spearman, with 95% intervals): ${figures.join('; ')}.`,
  dimensionAgreement: (name: string, spearman: string, ratio: string | null) =>
    `${name} ${spearman}${ratio ? `, ratio to a human rater ${ratio}` : ''}`,
  dimensionNotCalibrated: (name: string) => `${name} not calibrated`,
  cap: {
    wrong: `Capped at ${CAP}: a key point was wrong.`,
    missed: `Capped at ${CAP}: none of the key points was covered.`,
  },
  claim: 'Agrees with the résumé',
  claimAdvice: 'Make the résumé and your account agree, or explain the difference before you are asked.',
  notMentioned: 'No mention of this was found in the answer.',
  partlyMentioned: 'The answer touches only part of this.',
  ruleReasons: {
    order: 'The first answer gives little sign of what came in which order.',
    outcome: 'No sentence says how it turned out.',
    'own-action': 'No sentence says what you did yourself.',
    figures: 'The answer gives no figure.',
  },
  cover: (point: string) => `Cover this: ${point}`,
  correct: (point: string) => `Get this right first: ${point}`,
  missedPoints: (topic: string) => `Key points missed: ${topic}`,
  wrongPoint: (topic: string) => `A factual error: ${topic}`,
  skipped: 'Skipped questions',
  skippedAdvice: 'Say what you do know and how you would find out the rest. A partial answer earns more than none.',
  notAssessed: 'Not assessed.',
  needsModel: 'Not assessed: this takes a model to judge.',
  allMet: (checks: number) => `All ${plural(checks, 'check')} met.`,
  someMet: (met: number, checks: number, weakest: string, numbers: number[]) =>
    `${met} of ${plural(checks, 'check')} met. Weakest: “${weakest}” (${inQuestions(numbers)}).`,
  skipsCount: ' Skipped questions count as 0.',
  keyPoints: 'Key points',
  redo: (number: number, topic: string, missed: string[]) =>
    `Answer question ${number} (${topic}) again${missed.length > 0 ? `, covering: ${missed.join('; ')}` : ''}.`,
  habit: (name: string, advice: string) => `In every answer, work on “${name}”. ${advice}`,
  harder: 'Little was lost here. Try a strict interviewer, a higher seniority or another kind of interview.',
}

const zh: typeof en = {
  untitled: '面试',
  basis: ({ planned, scored, skipped }) =>
    `总分涵盖 ${planned} 题中的 ${scored + skipped} 题${skipped > 0 ? `，其中 ${skipped} 题跳过，按 0 分计` : ''}。`,
  builtin: '内置考官只检查了措辞：是否提到要点、个人贡献、数字、结果和条理。它没有检查你说的内容是否正确。',
  incomplete: (unscored, unasked) =>
    `面试不完整：总分未计入${[unscored > 0 && `无法评分的 ${unscored} 题`, unasked > 0 && `未问到的 ${unasked} 题`].filter(Boolean).join('和')}。`,
  cappedNotice: (numbers) => `第 ${some(numbers, '、')} 题封顶 ${CAP} 分，因此总分低于各维度直接加权的结果。`,
  disputedNotice: (numbers, before) => `第 ${some(numbers, '、')} 题有评语经申诉后重新评分。申诉前的总分为 ${before}。`,
  assistedNotice: (numbers) => `第 ${some(numbers, '、')} 题用了提示或参考答案，不代表独立作答的水平。`,
  notCalibrated: '这些分数未经人工评分校准。',
  agreement: (interviews, raters, figures) =>
    `本考官与此版评分标准在 ${interviews} 场面试上与 ${raters} 位盲评人的一致性（Spearman，附 95% 区间）：${figures.join('；')}。`,
  dimensionAgreement: (name, spearman, ratio) => `${name} ${spearman}${ratio ? `，与人工评分人之比 ${ratio}` : ''}`,
  dimensionNotCalibrated: (name) => `${name}未校准`,
  cap: { wrong: `封顶 ${CAP} 分：有要点答错了。`, missed: `封顶 ${CAP} 分：没有覆盖任何要点。` },
  claim: '与简历一致',
  claimAdvice: '让简历和你的讲述保持一致，或者主动解释两者的差异。',
  notMentioned: '没有在回答中找到这一点。',
  partlyMentioned: '回答只涉及了这一点的一部分。',
  ruleReasons: {
    order: '首次回答中看不出清楚的先后顺序。',
    outcome: '没有一句话交代最终结果。',
    'own-action': '没有一句话说明你本人做了什么。',
    figures: '回答中没有具体数字。',
  },
  cover: (point) => `补上这一点：${point}`,
  correct: (point) => `先把这一点弄对：${point}`,
  missedPoints: (topic) => `遗漏要点：${topic}`,
  wrongPoint: (topic) => `事实错误：${topic}`,
  skipped: '跳过的问题',
  skippedAdvice: '说出你知道的部分，以及其余部分你会怎么去查。答一半也比不答得分多。',
  notAssessed: '未评估。',
  needsModel: '未评估：这一项需要模型来判断。',
  allMet: (checks) => `${checks} 项检查全部做到。`,
  someMet: (met, checks, weakest, numbers) =>
    `${checks} 项检查中做到 ${met} 项。薄弱处是“${weakest}”，见第 ${some(numbers, '、')} 题。`,
  skipsCount: '跳过的问题按 0 分计。',
  keyPoints: '要点',
  redo: (number, topic, missed) =>
    `重答第 ${number} 题（${topic}）${missed.length > 0 ? `，覆盖：${missed.join('；')}` : ''}。`,
  habit: (name, advice) => `每个回答都留意“${name}”。${advice}`,
  harder: '这次失分很少。试试严格的面试官、更高的级别或另一种面试类型。',
}

export const wording = { en, zh }
export type Wording = typeof en
