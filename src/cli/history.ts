import type { InterviewSummary } from '../interview/view.ts'
import { reportMarkdown } from '../report/markdown.ts'
import { finishReport } from './finish-report.ts'
import { printReport } from './print-report.ts'
import { printable, printJson, tell, terminalLanguage } from './terminal.ts'
import { withViva } from './with-viva.ts'

const statusNames = {
  active: { en: 'in progress', zh: '进行中' },
  paused: { en: 'paused', zh: '已暂停' },
  ended: { en: 'ended', zh: '已结束' },
}

const examinerNames = { builtin: { en: 'built-in', zh: '内置' }, model: { en: 'model   ', zh: '模型' } }
const practiceNames = { retry: { en: 'retry', zh: '重答' }, drill: { en: 'drill', zh: '专项练习' } }

function row({
  id,
  createdAt,
  status,
  examiner,
  practice,
  answered,
  questionCount,
  overall,
  title,
}: InterviewSummary): string {
  const time = new Date(createdAt).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' })
  const progress = `${answered}/${questionCount}`.padStart(5)
  const state = statusNames[status][terminalLanguage].padEnd(terminalLanguage === 'zh' ? 3 : 11)
  const name = printable(title) + (practice ? ` · ${practiceNames[practice][terminalLanguage]}` : '')
  return [
    id,
    time,
    state,
    examinerNames[examiner][terminalLanguage],
    progress,
    String(overall ?? '–').padStart(3),
    name,
  ].join('  ')
}

export function list(options: { json?: boolean; limit?: number }): Promise<void> {
  return withViva({}, async ({ interviews }) => {
    const summaries = await interviews.list({ limit: options.limit ?? Number.MAX_SAFE_INTEGER })
    if (options.json) printJson(summaries)
    else if (summaries.length > 0) console.log(summaries.map(row).join('\n'))
    else
      tell({
        en: 'No interviews yet. Try `viva interview --sample en`.',
        zh: '还没有面试记录。可以试试 `viva interview --sample zh`。',
      })
  })
}

export function report(
  id: string,
  options: { json?: boolean; markdown?: boolean; retry?: boolean; calls?: boolean },
): Promise<void> {
  return withViva({}, async ({ interviews }) => {
    if (options.calls) return printJson(await interviews.calls(id))
    await interviews.report(id)
    if (options.retry) await interviews.act(id, { type: 'retry' })
    const finished = await finishReport(interviews, id)
    if (options.markdown) process.stdout.write(printable(reportMarkdown(finished)))
    else printReport(finished, options)
  })
}

export function remove(ids: string[]): Promise<void> {
  return withViva({}, async ({ interviews }) => {
    // A mistyped id stops the command before anything is gone.
    for (const id of ids) await interviews.view(id)
    for (const id of new Set(ids)) {
      await interviews.delete(id)
      tell({ en: `Deleted ${id}.`, zh: `已删除 ${id}。` })
    }
  })
}
