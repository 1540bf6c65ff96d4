import { Problem, type ProblemKind } from '../problem.ts'

const problem = (code: string, kind: ProblemKind, en: string, zh: string) => (): Problem =>
  new Problem(code, { en, zh }, kind)

export const noSuchOpening = problem(
  'no-such-opening',
  'missing',
  'There is no such opening. It may have been deleted; the Screening page lists those there are.',
  '没有这个招聘岗位，可能已被删除。现有岗位见“筛选”页。',
)

export const noSuchCandidate = problem(
  'no-such-candidate',
  'missing',
  'This opening has no such candidate. Their data may have been erased at the end of its retention, or at their request.',
  '这个岗位下没有该候选人。其数据可能已到期清除，或已应本人要求删除。',
)

export const noSuchLink = problem(
  'no-such-link',
  'missing',
  'This link opens nothing. Check that it is whole. If it was replaced, or its data erased, ask whoever invited you for a new one.',
  '这个链接无效。请确认链接完整；如果它已被更换或数据已清除，请向邀请你的人索取新链接。',
)

export const linkExpired = problem(
  'link-expired',
  'missing',
  'This link has expired. Ask whoever invited you for a new one.',
  '这个链接已过期。请向邀请你的人索取新链接。',
)

export const notStarted = problem(
  'not-started',
  'conflict',
  'This interview has not been started. Open the invitation link to start it.',
  '这场面试尚未开始。请打开邀请链接开始。',
)

export const alreadyStarted = problem(
  'already-started',
  'conflict',
  'The interview has started, so it takes no more files. Reload the page to go on with it.',
  '面试已经开始，不能再上传文件。请刷新页面继续。',
)

// The real cause names the owner's servers and settings, and a candidate can mend neither.
export const cannotStartNow = problem(
  'interviewer-unavailable',
  'unavailable',
  'The interviewer is not available just now. Try again later, and tell whoever invited you if it goes on.',
  '面试官暂时不可用。请稍后再试；若一直如此，请告知邀请你的人。',
)

export const interviewerFailed = problem(
  'interviewer-unavailable',
  'unavailable',
  'The interviewer cannot reply just now. Your answers are saved. Try again, come back later, or press Skip to go on: what you have answered still counts.',
  '面试官暂时无法回复，你的回答都已保存。可以重试、稍后再来，或点“跳过”继续：已作答的内容仍然有效。',
)

export const questionerFailed = problem(
  'interviewer-unavailable',
  'unavailable',
  'The question about your résumé cannot be prepared just now. Try again, or press End: you are through the questions that every candidate gets.',
  '暂时无法生成关于你简历的问题。可以重试，或点“结束”：所有候选人都要回答的题目你已经完成了。',
)

export const tooManyRequests = problem(
  'too-many-requests-in-question',
  'conflict',
  'This question has been explained or paused as often as it can be. Answer it as you understand it, or skip it.',
  '这道题的解释或暂停次数已达上限。请按你的理解作答，或跳过。',
)

export const alreadyRevealed = problem(
  'already-revealed',
  'conflict',
  "The machine's result for this candidate has been shown, so a rating would not be independent. Record an override instead.",
  '这位候选人的机器评分已经显示过，此时的人工评分不再独立。请改为记录改判。',
)

export const notRevealed = problem(
  'not-revealed',
  'conflict',
  "Rate this candidate, or show the machine's result, before recording a decision.",
  '请先为这位候选人评分或查看机器评分，再记录结论。',
)

export const notRatable = problem(
  'not-ratable',
  'conflict',
  "A rating is compared with the machine's, so every answer must be scored first. Wait, or retry the unscored ones.",
  '人工评分要与机器评分对照，因此所有回答都须先评完。请稍候，或重试未评分的回答。',
)

export const decidedMeanwhile = problem(
  'decided-meanwhile',
  'conflict',
  'Someone recorded a decision on this candidate at the same moment. Read it, then send yours again.',
  '有人刚刚也为这位候选人记录了结论。请先查看，再重新提交。',
)

export const madeFromFolder = problem(
  'made-from-folder',
  'conflict',
  'This opening holds a folder of transcripts. To add candidates or retry answers, run `viva screen` on the folder again.',
  '这个岗位来自一个面试记录文件夹。要添加候选人或重试评分，请对该文件夹再次运行 `viva screen`。',
)

export const needsKeyPoints = (number: number): Problem =>
  new Problem('needs-key-points', {
    en: `Question ${number} has no key points, and the built-in examiner cannot write them. List what a good answer covers, or use a model.`,
    zh: `第 ${number} 题没有要点，而内置考官无法代写。请列出好的回答应覆盖的内容，或改用模型考官。`,
  })

export const repeatedQuestion = (number: number): Problem =>
  new Problem('repeated-question', {
    en: `Question ${number} repeats an earlier one. Change or remove it.`,
    zh: `第 ${number} 题与前面的题目重复。请修改或删除。`,
  })

/** For `catch`: a candidate may be erased at any moment, which must not fail the work on the others. */
export function ifErased(error: unknown): null {
  if (error instanceof Problem && error.kind === 'missing') return null
  throw error
}
