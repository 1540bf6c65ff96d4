// What a person reads. Results are for the model, and are in English.
export const wording = {
  prepare: { en: 'Prepare the plan', zh: '准备计划' },
  acceptance: { en: 'Acceptance checks', zh: '验收检查' },
  review: { en: 'Blind review', zh: '盲审' },
  goAhead: { en: 'Go ahead with this?', zh: '是否继续执行？' },
  wasAchieved: { en: 'Check this result. Approve it as achieved?', zh: '请检查这项结果。同意将它记为已达成吗？' },
  everyCommand: { en: 'every command needs approval', zh: '每条命令都需要批准' },
  noCheck: { en: 'no machine check: the user must confirm the result', zh: '没有机器检查，结果需要你来确认' },
  noAcceptance: { en: 'the plan has no acceptance check that a machine can run', zh: '计划没有可由机器执行的验收检查' },
  restore: { en: 'restore the workspace', zh: '恢复工作区' },
  flagged: (step: number, goal: string) => ({
    en: `step ${step} asks for approval: ${goal}`,
    zh: `第 ${step} 步需要批准：${goal}`,
  }),
}
