const en = {
  title: 'Rate an interview',
  lead: "Read the job and the interview, then rate the candidate on your own. You are not shown the machine's scores or anyone else's, and names, schools and contact details are masked.",
  job: 'The job',
  seniority: { junior: 'Junior', mid: 'Mid-level', senior: 'Senior' },
  question: (number: number) => `Question ${number}`,
  interviewer: 'Interviewer',
  candidate: 'Candidate',
  ratings: 'Your ratings',
  cannotJudge: 'I cannot judge this',
  note: 'Notes (optional)',
  name: 'Your name',
  nameHint: 'Use the same name for every interview, and one that no other rater uses.',
  send: 'Send ratings',
  save: 'Save ratings',
  messages: {
    sent: 'Thank you. Your ratings are recorded.',
    saved: 'Saved as a file. Send it to whoever gave you this page.',
    replace:
      'This interview has already been rated under this name. Was that you, and do you want to replace those ratings?',
    empty: 'Rate at least one dimension.',
    noteAlone: 'A note is kept only with a rating. Choose a level, or clear the note.',
    unreachable: 'The server did not answer. Your ratings are still here: try again.',
  },
}

const zh: typeof en = {
  title: '为一场面试评分',
  lead: '请先阅读职位和面试记录，再独立为候选人评分。你看不到机器和其他人的评分；姓名、学校和联系方式已隐去。',
  job: '职位',
  seniority: { junior: '初级', mid: '中级', senior: '高级' },
  question: (number) => `第 ${number} 题`,
  interviewer: '面试官',
  candidate: '候选人',
  ratings: '你的评分',
  cannotJudge: '无法判断',
  note: '备注（选填）',
  name: '你的名字',
  nameHint: '每场面试请用同一个名字，且不要与其他评分人重名。',
  send: '提交评分',
  save: '保存评分',
  messages: {
    sent: '谢谢，你的评分已记录。',
    saved: '已保存为文件。请把它发给给你这个页面的人。',
    replace: '已有人用这个名字为这场面试评过分。那是你本人，并且要替换之前的评分吗？',
    empty: '请至少为一个维度评分。',
    noteAlone: '备注需要与评分一起保存。请选择一个等级，或清空备注。',
    unreachable: '服务没有响应。你的评分还在，请重试。',
  },
}

export const formWording = { en, zh }
