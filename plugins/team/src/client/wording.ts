import { roleNames } from '../core/roles.ts'

const clock = (locale: string) => (at: number) =>
  new Date(at).toLocaleString(locale, { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' })

const en = {
  teams: 'Teams',
  close: 'Close',
  members: 'Members',
  letters: 'Recent messages',
  loading: 'Loading…',
  noTeams: 'No team yet. In any conversation, try: “Split this job between three worker conversations.”',
  noLetters: 'No messages yet.',
  unreachable: 'The team plugin is not answering. Check that DSH is running, and what its terminal says.',
  unread: 'unread',
  unreadCount: (count: number) => `${count} unread`,
  time: clock('en'),
  roles: roleNames.en,
  kinds: { task: 'task', handover: 'hand-over', message: 'message', question: 'question', report: 'report' },
  activities: {
    running: 'Working',
    waiting: 'Awaiting reports',
    asking: 'Awaiting an answer',
    idle: 'Idle',
    finished: 'Finished',
    failed: 'Failed',
    stopped: 'Stopped',
  },
}

export type Words = typeof en

const zh: Words = {
  teams: '团队',
  close: '关闭',
  members: '成员',
  letters: '最近消息',
  loading: '加载中…',
  noTeams: '还没有团队。在任意对话里试试：“把这项工作分给三个 worker 对话。”',
  noLetters: '还没有消息。',
  unreachable: '团队插件没有响应。请确认 DSH 正在运行，并查看它的终端输出。',
  unread: '未读',
  unreadCount: (count) => `${count} 条未读`,
  time: clock('zh-CN'),
  roles: roleNames.zh,
  kinds: { task: '任务', handover: '交接', message: '消息', question: '提问', report: '汇报' },
  activities: {
    running: '工作中',
    waiting: '等待汇报',
    asking: '等待答复',
    idle: '空闲',
    finished: '已完成',
    failed: '失败',
    stopped: '已停止',
  },
}

export const wording = { en, zh }
