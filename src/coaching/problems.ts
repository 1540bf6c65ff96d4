import { Problem } from '../problem.ts'

export const noSuchTarget = (): Problem =>
  new Problem(
    'no-such-target',
    {
      en: 'There is no interview for this job. Start one, or see `viva progress` for the jobs there are.',
      zh: '这个目标职位还没有面试记录。请先开始一场面试，或用 `viva progress` 查看现有的职位。',
    },
    'missing',
  )

export const noSuchAttempt = (): Problem =>
  new Problem(
    'no-such-attempt',
    {
      en: 'There is no scored answer with this number. It may have been deleted, or its report may still be scoring it.',
      zh: '没有这个题号的已评分回答。它可能已被删除，或者还在评分中，请查看报告。',
    },
    'missing',
  )

export const nothingOnTopic = (topic: string): Problem =>
  new Problem('nothing-on-topic', {
    en: `The built-in examiner has no question on “${topic}”. Try a broader word, add a question bank to your library, or set up a model.`,
    zh: `内置考官没有关于“${topic}”的题目。请换个更宽泛的词、在资料库中添加题库，或配置一个模型。`,
  })

export const nothingToRewrite = (): Problem =>
  new Problem('nothing-to-rewrite', {
    en: 'This answer has no facts of yours to build on. Try the question again first.',
    zh: '这个回答里还没有可用的事实。请先重答这道题。',
  })

export const nothingToDiscuss = (): Problem =>
  new Problem(
    'nothing-to-discuss',
    {
      en: 'The panel needs a finished report with at least one scored answer. Wait for the scoring, or answer a question.',
      zh: '评议需要一份已完成评分、且至少有一题得到评分的报告。请等待评分结束，或先回答一道题。',
    },
    'conflict',
  )

export const panelCitedNothing = (): Problem =>
  new Problem(
    'panel-cited-nothing',
    {
      en: 'No one on the panel cited a finding, so nothing that they said is shown. Retry, or choose a more capable model.',
      zh: '评议成员都没有引用任何评语，因此不展示其发言。请重试，或换用能力更强的模型。',
    },
    'unavailable',
  )
